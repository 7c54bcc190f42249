add_test(NAME run_script COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run_test.sh)
set_tests_properties(run_script PROPERTIES SKIP_RETURN_CODE 77)

add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR} "${CMAKE_PREFIX_PATH}")

# Every header in one translation unit, where two definitions of one name fail to compile. A linker would keep either
# without a word. `./run lint` builds it.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/core/*.h ${PROJECT_SOURCE_DIR}/widgets/*.h ${PROJECT_SOURCE_DIR}/app/*.h)
# These need Highway's targets, or LibTorch, which only the embedder links.
list(FILTER headers EXCLUDE REGEX "-inl\\.h$|/simd\\.h$|^core/latent/|/embedder/")
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
list(JOIN headers "" includes)
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
add_library(rpd_all_headers OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
target_link_libraries(rpd_all_headers PRIVATE rpd_gui rpd::options)
target_compile_definitions(rpd_all_headers PRIVATE QT_NO_EMIT)
