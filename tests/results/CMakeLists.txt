if(NOT TARGET raymark_result)
  return()
endif()

add_library(results_support STATIC support/invented.c)
target_link_libraries(results_support PUBLIC raymark_report raymark_gate test_support)

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(results.${name} ${source})
  set_target_properties(results.${name} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(results.${name} PRIVATE results_support)
  add_test(NAME results.${name} COMMAND results.${name})
endforeach()

add_test(NAME results.commands
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/commands.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/raymark)

add_test(NAME results.gbench
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/gbench.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/raymark)
set_tests_properties(results.gbench PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME results.publish COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/publish.sh $<TARGET_FILE:raymark-publish>)
