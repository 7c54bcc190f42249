target_sources(rpd_core PRIVATE dataset.cpp huge_pages.cpp random.cpp statistics.cpp tasks.cpp)
