target_sources(rpd_core PRIVATE
  box_scan.cpp common_rows.cpp cube_map.cpp cube_map_lookup.cpp dot.cpp filter.cpp maximum_scan.cpp moment_factor.cpp
  order_statistics.cpp packed_rows.cpp panels.cpp range_scan.cpp rank_search.cpp ranks.cpp spatial_order.cpp
  logarithm.cpp tied_columns.cpp)
