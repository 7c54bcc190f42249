target_sources(rpd_core PRIVATE
  bulk.cpp column_spread.cpp descriptor.cpp directions.cpp outline.cpp row_sample.cpp shadow.cpp training_set.cpp
  whitened_polytope.cpp whitening.cpp)
