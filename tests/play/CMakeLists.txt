if(NOT TARGET raymark-play)
  return()
endif()
set(sdl ${PROJECT_SOURCE_DIR}/frontends/sdl)

foreach(name input load)
  add_executable(play.${name} ${name}.c ${sdl}/controls.c ${sdl}/load.c ${sdl}/timing.c)
  set_target_properties(play.${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(play.${name} PRIVATE ${PROJECT_SOURCE_DIR}/frontends)
  target_link_libraries(play.${name} PRIVATE test_support SDL2::SDL2)
  add_test(NAME play.${name} COMMAND play.${name})
endforeach()

add_executable(difference difference.c)
set_target_properties(difference PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(difference PRIVATE raymark_internal PNG::PNG)

foreach(variant changed crashing starved incompatible)
  raymark_add_module(module-${variant} modules/${variant}.c)
endforeach()

foreach(name refusals walk tiles reload desktop light)
  add_test(NAME play.${name}
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                   ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
set_tests_properties(play.walk play.tiles play.reload play.desktop play.light
                     PROPERTIES LABELS window)
