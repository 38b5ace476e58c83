if(NOT TARGET raymark_gate)
  return()
endif()

add_executable(gate.rule rule.c)
set_target_properties(gate.rule PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gate.rule PRIVATE test_support raymark_gate)
add_test(NAME gate.rule COMMAND gate.rule)

add_test(NAME gate.command
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command.sh $<TARGET_FILE:raymark-command>)

# reach.sh builds this.
enable_language(CXX) # to link the shim
add_executable(gate-reach EXCLUDE_FROM_ALL reach.c)
target_compile_options(gate-reach PRIVATE $<$<BOOL:${RAYMARK_REACH}>:-fno-sanitize-coverage=trace-pc>)
target_link_options(gate-reach PRIVATE -no-pie)
target_link_libraries(gate-reach PRIVATE raymark_suite)
