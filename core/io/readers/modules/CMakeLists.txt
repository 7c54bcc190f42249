find_package(Parquet REQUIRED)

add_library(rpd_parquet MODULE parquet_module.cpp)
rpd_expose_layer(rpd_parquet core)
target_link_libraries(rpd_parquet PRIVATE Parquet::parquet_shared)
add_dependencies(rpd_io rpd_parquet)
