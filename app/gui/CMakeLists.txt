find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_library(rpd_gui STATIC
  main_window.cpp
  shell/commands.cpp shell/controller.cpp shell/help_controller.cpp shell/menus.cpp shell/status_controller.cpp
  shell/window_layout.cpp
  files/file_dialogs.cpp files/gallery_controller.cpp files/loader.cpp files/open_controller.cpp
  files/recent_files.cpp files/recovery_controller.cpp files/reload_controller.cpp files/save_controller.cpp
  exports/animation_controller.cpp exports/animation_file.cpp exports/export_controller.cpp exports/figure_file.cpp
  exports/picture_controller.cpp
  views/projection_controller.cpp views/scene_controller.cpp views/selection_controller.cpp
  views/view_controller.cpp
  tuning/comparison_controller.cpp tuning/distribution_controller.cpp tuning/ranking_controller.cpp
  tuning/settings_controller.cpp tuning/stability_controller.cpp tuning/sweep_controller.cpp
  tuning/table_controller.cpp
  teaching/hands_on_controller.cpp teaching/lesson_controller.cpp teaching/lesson_figures.cpp
  teaching/planes_controller.cpp teaching/play_controller.cpp teaching/presentation_controller.cpp
  teaching/probe_controller.cpp
  study/study_controller.cpp)
rpd_qt_library(rpd_gui)
target_link_libraries(rpd_gui PUBLIC rpd_lessons rpd_results rpd_study)
# Controllers only pass work on, so optimising them further only slows the build.
target_compile_options(rpd_gui PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
qt_add_resources(rpd_gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources/icons
  FILES ${PROJECT_SOURCE_DIR}/resources/icons/rpd-explorer.svg)

qt_add_executable(rpd-explorer main.cpp)
target_link_libraries(rpd-explorer PRIVATE rpd_gui rpd::options)
