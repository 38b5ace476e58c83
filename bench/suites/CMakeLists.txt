file(GLOB sources CONFIGURE_DEPENDS *.c jobs/*.c worlds/*.c)
list(FILTER sources EXCLUDE REGEX "/(main|score_main|record)\\.c$")

# The suite carries its maps, so that it times the same ones wherever it is installed.
file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/*.ber)
set(entries "")
foreach(map IN LISTS levels ITEMS ${PROJECT_SOURCE_DIR}/maps/showcase.cub)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${map})
  cmake_path(GET map FILENAME name)
  file(SIZE ${map} size)
  file(READ ${map} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
  string(APPEND entries "{\"${name}\", (const unsigned char[]){${bytes}}, ${size}},\n")
endforeach()
file(CONFIGURE OUTPUT shipped.c CONTENT [[
#include "suites/worlds/shipped.h"
const shipped_map SHIPPED_MAPS[] = {@entries@{0}};
]])

add_library(raymark_suite STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/shipped.c)
target_link_libraries(raymark_suite PUBLIC raymark_summary raymark_protocol PRIVATE raymark_shim)
# A row of the table gives its first fields by position, and leaves the rest at their defaults.
set_source_files_properties(table.c PROPERTIES COMPILE_OPTIONS -Wno-missing-field-initializers)

raymark_add_program(raymark-bench main.c)
target_link_libraries(raymark-bench PRIVATE raymark_suite)
add_dependencies(raymark-bench raymark-command)

raymark_add_program(raymark-score score_main.c)
target_link_libraries(raymark-score PRIVATE raymark_suite)
add_dependencies(raymark-score raymark-bench)

add_executable(raymark-record EXCLUDE_FROM_ALL record.c)
target_link_libraries(raymark-record PRIVATE raymark_suite)
add_dependencies(raymark-record raymark-command)
add_custom_target(record-hashes COMMAND raymark-record ${CMAKE_CURRENT_SOURCE_DIR}/recorded.inc
                  COMMENT "Recording the suite's hashes from the scalar reference" VERBATIM)
