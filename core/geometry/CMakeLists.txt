target_sources(rpd_core PRIVATE
  affine_span.cpp boundedness.cpp chosen_frames.cpp convex_hull.cpp far_value.cpp hausdorff.cpp intersection.cpp
  linear_program.cpp local_hull.cpp mesh.cpp qhull_run.cpp scaling_distance.cpp solid_hull.cpp triangle_hull.cpp
  view_frame.cpp)
