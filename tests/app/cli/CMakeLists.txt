set(programs rpd)
set(tests command_line hull_command pipes study_command)
if(TARGET rpd-embed)
  list(APPEND programs rpd-embed)
  list(APPEND tests embed manual)
endif()

foreach(name IN LISTS tests)
  rpd_add_test(${name})
  add_dependencies(${name}_test ${programs})
  target_compile_definitions(${name}_test PRIVATE
    RPD_PROGRAM="$<TARGET_FILE:rpd>" RPD_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
endforeach()
