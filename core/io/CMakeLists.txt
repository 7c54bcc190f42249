add_library(rpd_io STATIC)
add_library(rpd::io ALIAS rpd_io)
target_link_libraries(rpd_io PUBLIC rpd::core)
target_sources(rpd_io PRIVATE
  copy_rows.cpp preview.cpp read_matching.cpp read_points.cpp read_summary.cpp snapshot.cpp text.cpp)
add_subdirectory(readers)
include(writers.cmake)
add_subdirectory(study)
