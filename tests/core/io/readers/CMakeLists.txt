find_package(Parquet REQUIRED)

add_library(rpd_sample_files STATIC library_samples.cpp sample_files.cpp)
target_include_directories(rpd_sample_files PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(rpd_sample_files PRIVATE -O0)
target_link_libraries(rpd_sample_files PRIVATE Parquet::parquet_shared liblzf::liblzf zlib-ng::zlib ${LASZIP_LIBRARY})

foreach(name copy_rows gaps measurements read_damaged read_formats read_tables snapshot)
  rpd_add_test(${name} LIBRARIES rpd::io rpd_sample_files)
endforeach()
