find_package(VTK 9.4 REQUIRED COMPONENTS CommonCore CommonDataModel IOLegacy IOXML)
find_library(LASZIP_LIBRARY laszip REQUIRED)

# What the helpers share with the programs that start them.
add_library(rpd_channel STATIC channel.cpp ../refuse.cpp)
rpd_expose_layer(rpd_channel core)
target_link_libraries(rpd_io PRIVATE rpd_channel)

# A program for each library, so that reading LAZ doesn't wait for VTK to load.
function(rpd_add_helper format)
  add_executable(rpd-read-${format} read_${format}.cpp)
  set_target_properties(rpd-read-${format} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
  target_link_libraries(rpd-read-${format} PRIVATE rpd_channel ${ARGN})
  add_dependencies(rpd_io rpd-read-${format})
endfunction()

rpd_add_helper(laz ${LASZIP_LIBRARY})
rpd_add_helper(vtk VTK::CommonCore VTK::CommonDataModel VTK::IOLegacy VTK::IOXML)
