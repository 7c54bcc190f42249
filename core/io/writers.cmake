find_package(nlohmann_json REQUIRED GLOBAL)
target_link_libraries(rpd_io PUBLIC nlohmann_json::nlohmann_json)
target_sources(rpd_io PRIVATE
  atomic_write.cpp coordinate_note.cpp csv_cell.cpp export_formats.cpp export_remarks.cpp flagged_rows.cpp json_file.cpp
  model_file.cpp settings_json.cpp write_mesh.cpp write_points.cpp write_polytope.cpp write_rows.cpp
  write_scores.cpp)
