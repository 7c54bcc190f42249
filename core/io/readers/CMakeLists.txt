include(libraries.cmake)
target_link_libraries(rpd_io PRIVATE ${RPD_READER_LIBRARIES})

target_sources(rpd_io PRIVATE
  attributes.cpp byte_source.cpp code_columns.cpp column_choice.cpp column_name.cpp column_values.cpp
  default_columns.cpp formula_guard.cpp gaps.cpp gzip.cpp helper_process.cpp idx.cpp label_coder.cpp label_file.cpp
  las.cpp laz.cpp line_reader.cpp load_dataset.cpp measurements.cpp modules/load_module.cpp npy.cpp npy_header.cpp
  npz.cpp number_cell.cpp obj.cpp off.cpp open_table.cpp pandas_metadata.cpp parquet.cpp pcd.cpp ply.cpp qhull_input.cpp
  record_table.cpp row_copies.cpp row_index.cpp scalar.cpp stl.cpp table.cpp text_columns.cpp text_file.cpp
  text_header.cpp text_layout.cpp text_table.cpp time_columns.cpp vertex_table.cpp vtk.cpp zip_archive.cpp)

add_subdirectory(helpers)
add_subdirectory(modules)
