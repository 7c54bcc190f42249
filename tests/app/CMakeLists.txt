add_subdirectory(cli)

rpd_add_test(lane LIBRARIES rpd_jobs)
rpd_add_test(document LIBRARIES rpd_document)

rpd_add_test(explorer_program LIBRARIES Qt6::Gui)
target_compile_definitions(explorer_program_test PRIVATE RPD_EXPLORER="$<TARGET_FILE:rpd-explorer>")
add_dependencies(explorer_program_test rpd-explorer)

add_library(rpd_window_driver STATIC window_driver.cpp)
target_link_libraries(rpd_window_driver PUBLIC rpd_gui rpd_test_support)
foreach(name window goal tuning workspaces files reread)
  rpd_add_test(${name} WINDOW LIBRARIES rpd_window_driver)
endforeach()

if(XVFB_RUN)
  foreach(factor 1.25 2)
    add_test(NAME window_scaled_${factor}
      COMMAND ${XVFB_RUN} -a -s "-screen 0 2560x1600x24" $<TARGET_FILE:window_test> aClickHitsThePointThatIsDrawnThere)
    set_tests_properties(window_scaled_${factor} PROPERTIES
      ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_SCALE_FACTOR=${factor}" RESOURCE_LOCK display)
  endforeach()
endif()

add_subdirectory(study)
add_subdirectory(lessons)
add_subdirectory(stress)
