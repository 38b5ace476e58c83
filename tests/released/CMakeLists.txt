add_executable(released.replays replays.c)
set_target_properties(released.replays PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(released.replays PRIVATE test_support)
add_test(NAME released.replays COMMAND released.replays)

if(TARGET raymark-compare)
  add_test(NAME released.result
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/result.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/raymark)
endif()
