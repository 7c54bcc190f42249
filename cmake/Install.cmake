include(CMakePackageConfigHelpers)

# The folders are fixed, since the programs find each other, their modules and their resources by relative paths.
install(TARGETS rpd rpd-explorer DESTINATION bin)
if(TARGET rpd-embed)
  install(TARGETS rpd-embed DESTINATION bin)
endif()
install(TARGETS rpd_parquet DESTINATION lib)
install(TARGETS rpd-read-laz rpd-read-vtk DESTINATION libexec)
install(DIRECTORY resources/lessons resources/samples resources/tables DESTINATION share/rpd-explorer)
install(DIRECTORY docs/ DESTINATION share/doc/rpd-explorer)
# Qhull is linked statically, and its licence asks for this.
find_file(QHULL_LICENCE COPYING.txt PATH_SUFFIXES share/doc/qhull)
if(QHULL_LICENCE)
  install(FILES ${QHULL_LICENCE} DESTINATION share/doc/rpd-explorer/qhull)
endif()
install(FILES resources/packaging/rpd-explorer.desktop DESTINATION share/applications)
install(FILES resources/icons/rpd-explorer.svg DESTINATION share/icons/hicolor/scalable/apps)

set_target_properties(rpd_core PROPERTIES EXPORT_NAME core)
install(TARGETS rpd_core EXPORT rpdTargets DESTINATION lib INCLUDES DESTINATION include/rpd)
install(DIRECTORY core DESTINATION include/rpd
  FILES_MATCHING PATTERN *.h REGEX "/core/(io|latent)$" EXCLUDE)
install(EXPORT rpdTargets NAMESPACE rpd:: DESTINATION lib/cmake/rpd)
write_basic_package_version_file(rpdConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/rpdConfig.cmake ${PROJECT_BINARY_DIR}/rpdConfigVersion.cmake DESTINATION lib/cmake/rpd)
