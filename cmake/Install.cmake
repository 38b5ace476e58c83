# What `cmake --install` gives. Nothing installed names its prefix, so the tree may be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME common)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

install(TARGETS ${raymark_library} EXPORT raymark
        LIBRARY COMPONENT common ARCHIVE COMPONENT common
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY engine/include/ TYPE INCLUDE)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/raymark)
install(EXPORT raymark NAMESPACE raymark:: FILE raymark-targets.cmake DESTINATION ${package_dir})
configure_file(${packaging}/raymark-config.cmake.in raymark-config.cmake @ONLY)
write_basic_package_version_file(raymark-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/raymark-config.cmake
              ${PROJECT_BINARY_DIR}/raymark-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(BUILD_SHARED_LIBS)
  set(pc_requires "Requires.private: libpng")
  set(pc_libs "")
else()
  set(pc_requires "Requires: libpng")
  set(pc_libs " -lm -pthread")
endif()
configure_file(${packaging}/raymark.pc.in raymark.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/raymark.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(RAYMARK_CLI)
  get_property(programs GLOBAL PROPERTY RAYMARK_PROGRAMS)
  install(TARGETS ${programs} RUNTIME COMPONENT programs)
  install(DIRECTORY maps results DESTINATION ${CMAKE_INSTALL_DATADIR}/raymark)
  configure_file(${packaging}/raymark.1.in raymark.1 @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/raymark.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${packaging}/completion.bash RENAME raymark
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
  install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
  include(${CMAKE_CURRENT_LIST_DIR}/Package.cmake)
endif()
