if(NOT TARGET raymark-play)
  return()
endif()
set(sdl ${PROJECT_SOURCE_DIR}/frontends/sdl)

add_executable(play.input input.c ${sdl}/controls.c ${sdl}/timing.c)
set_target_properties(play.input PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(play.input PRIVATE ${PROJECT_SOURCE_DIR}/frontends)
target_link_libraries(play.input PRIVATE test_support SDL2::SDL2)
add_test(NAME play.input COMMAND play.input)

add_executable(difference difference.c)
set_target_properties(difference PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(difference PRIVATE raymark_internal PNG::PNG)

foreach(variant changed crashing starved incompatible)
  raymark_add_module(module-${variant} modules/${variant}.c)
endforeach()

foreach(name refusals walk tiles reload desktop)
  add_test(NAME play.${name}
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                   ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
set_tests_properties(play.walk play.tiles play.reload play.desktop PROPERTIES LABELS window)
