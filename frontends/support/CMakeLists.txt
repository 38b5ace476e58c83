# The version is checked on every build, and its one small source is rewritten only if it changed.
find_package(Git QUIET)
set(version_source ${CMAKE_CURRENT_BINARY_DIR}/version.c)
add_custom_target(raymark_version
  COMMAND ${CMAKE_COMMAND} -DGIT=${GIT_EXECUTABLE} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}
          -DVERSION=${PROJECT_VERSION} -DOUTPUT=${version_source}
          -P ${PROJECT_SOURCE_DIR}/cmake/WriteVersion.cmake
  BYPRODUCTS ${version_source} COMMENT "Checking the version" VERBATIM)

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

add_library(raymark_cli INTERFACE)
target_link_libraries(raymark_cli INTERFACE raymark_support raymark_internal)
