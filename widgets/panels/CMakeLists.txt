add_library(rpd_panels STATIC
  class_panel.cpp column_dialog.cpp comparison_panel.cpp generator_dialog.cpp goal_panel.cpp
  image_size_dialog.cpp inspector.cpp
  log_slider.cpp manual_window.cpp method_panel.cpp notice_bar.cpp number_box.cpp parts.cpp point_model.cpp
  point_table.cpp progress_strip.cpp projection_panel.cpp section.cpp settings_panel.cpp slider_panel.cpp
  straightening_panel.cpp summary_panel.cpp text.cpp text_table.cpp threshold_panel.cpp)
add_library(rpd::panels ALIAS rpd_panels)
rpd_qt_library(rpd_panels)
target_link_libraries(rpd_panels PUBLIC rpd::io rpd::theme)
