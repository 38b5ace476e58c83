if(NOT TARGET raymark_suite)
  return()
endif()

enable_language(CXX) # to link the shim

set(names affinity coverage measure workload)
if(NOT APPLE) # whose linker has no --wrap
  list(APPEND names allocation)
endif()
foreach(name IN LISTS names)
  add_executable(suite.${name} ${name}.c)
  set_target_properties(suite.${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(suite.${name} PRIVATE test_support raymark_suite)
  add_test(NAME suite.${name} COMMAND suite.${name})
endforeach()
target_link_libraries(suite.affinity PRIVATE PkgConfig::HWLOC)
if(TARGET suite.allocation)
  target_link_options(suite.allocation PRIVATE
                      LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)
endif()

add_test(NAME suite.command
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command.sh $<TARGET_FILE:raymark-command>)

foreach(length IN ITEMS short long)
  add_test(NAME suite.score.${length}
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/score.sh $<TARGET_FILE:raymark-command> ${length})
  set_tests_properties(suite.score.${length} PROPERTIES LABELS ${length})
endforeach()

set(changes bash ${CMAKE_CURRENT_SOURCE_DIR}/changes.sh $<TARGET_FILE:raymark-command>)
add_test(NAME suite.changes COMMAND ${changes})
add_test(NAME suite.stopped_run COMMAND ${changes} stopped_run)
add_test(NAME suite.stopped_gate COMMAND ${changes} stopped_gate)
set_tests_properties(suite.stopped_run suite.stopped_gate PROPERTIES LABELS long)

# One short sample of everything, so every output is checked, on the largest maps too.
add_test(NAME suite.everything
         COMMAND bash -c [[set -eo pipefail; "$0" bench --list |
                           xargs "$0" bench --sample 0.001]] $<TARGET_FILE:raymark-command>)
set_tests_properties(suite.everything PROPERTIES LABELS long)
