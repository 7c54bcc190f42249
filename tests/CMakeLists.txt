find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
# A program finds the readers' helpers beside its own folder.
file(CREATE_LINK ../libexec ${PROJECT_BINARY_DIR}/tests/libexec SYMBOLIC)

add_library(rpd_test_support INTERFACE)
target_include_directories(rpd_test_support INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(rpd_test_support INTERFACE rpd::core Qt6::Test)
# Tests spend their time in the product, so optimising them further only slows the build.
target_compile_options(rpd_test_support INTERFACE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)

# rpd_add_test(<name> [WINDOW [LAUNCHER ...]] [SOURCES ...] [LIBRARIES ...]) builds <name>_test.cpp. A WINDOW test runs
# under Xvfb.
function(rpd_add_test name)
  cmake_parse_arguments(arg "WINDOW" "" "LAUNCHER;SOURCES;LIBRARIES" ${ARGN})
  qt_add_executable(${name}_test ${name}_test.cpp ${arg_SOURCES})
  set_target_properties(${name}_test PROPERTIES AUTOMOC ON)
  target_link_libraries(${name}_test PRIVATE rpd_test_support ${arg_LIBRARIES})
  if(arg_WINDOW AND XVFB_RUN)
    add_test(NAME ${name}
      COMMAND ${XVFB_RUN} -a -s "-screen 0 1920x1200x24" ${arg_LAUNCHER} $<TARGET_FILE:${name}_test>)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb RESOURCE_LOCK display)
  else()
    add_test(NAME ${name} COMMAND ${name}_test)
  endif()
endfunction()

add_subdirectory(core/base)
add_subdirectory(core/geometry)
add_subdirectory(core/descriptor)
add_subdirectory(core/analysis)
add_subdirectory(core/io)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(tools)
add_subdirectory(benchmarks)
add_subdirectory(pictures)
