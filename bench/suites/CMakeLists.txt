file(GLOB sources CONFIGURE_DEPENDS *.c jobs/*.c worlds/*.c)
list(FILTER sources EXCLUDE REGEX "/(main|score_main|record)\\.c$")

add_library(raymark_suite STATIC ${sources})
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
