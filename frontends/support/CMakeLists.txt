# The version is checked on every build, and its one small source is rewritten only if it changed.
set(version_source ${CMAKE_CURRENT_BINARY_DIR}/version.c)
add_custom_target(raymark_version
  COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}
          -DVERSION=${PROJECT_VERSION} -DOUTPUT=${version_source}
          -P ${PROJECT_SOURCE_DIR}/cmake/WriteVersion.cmake
  BYPRODUCTS ${version_source} COMMENT "Checking the version" VERBATIM)

# The programs find the shipped scenes in a build as they do once they are installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/raymark)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/maps ${PROJECT_BINARY_DIR}/share/raymark/maps SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/results ${PROJECT_BINARY_DIR}/share/raymark/results SYMBOLIC)
include(GNUInstallDirs)
file(RELATIVE_PATH bin_to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
set_source_files_properties(sibling.c PROPERTIES COMPILE_DEFINITIONS BIN_TO_DATA="${bin_to_data}")

# What every executable shares. Its headers are included as "support/NAME.h".
file(GLOB shared_sources CONFIGURE_DEPENDS *.c)
add_library(raymark_support STATIC ${shared_sources} ${version_source})
add_dependencies(raymark_support raymark_version)
target_include_directories(raymark_support PUBLIC ${PROJECT_SOURCE_DIR}/frontends)
target_link_libraries(raymark_support PUBLIC raymark m)

# Adds an executable that is installed beside `raymark`, which runs `raymark-NAME ARGS` for
# `raymark NAME ARGS`.
function(raymark_add_program target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE raymark_support)
  set_property(GLOBAL APPEND PROPERTY RAYMARK_PROGRAMS ${target})
endfunction()

