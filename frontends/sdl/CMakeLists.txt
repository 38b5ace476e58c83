set(default_scene ${PROJECT_SOURCE_DIR}/maps/showcase.cub)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${default_scene})
file(READ ${default_scene} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
file(CONFIGURE OUTPUT default_scene.c CONTENT [[
#include "sdl/default_scene.h"
const unsigned char play_default_scene[] = {@bytes@};
const size_t play_default_scene_size = sizeof play_default_scene;
]])

find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.c)
raymark_add_program(raymark-play ${sources} ${CMAKE_CURRENT_BINARY_DIR}/default_scene.c)
target_link_libraries(raymark-play PRIVATE SDL2::SDL2 Threads::Threads ${CMAKE_DL_LIBS})

# Adds a library for `raymark play --reload`, with a copy of the engine linked in.
function(raymark_add_module target)
  add_library(${target} MODULE ${ARGN})
  set_target_properties(${target} PROPERTIES PREFIX "")
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/frontends)
  target_link_libraries(${target} PRIVATE raymark)
  # Its calls must reach its own copy, even if the host exports one.
  target_link_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-Bsymbolic>)
  set(lock $<TARGET_FILE:${target}>.lock)
  add_custom_command(TARGET ${target} PRE_LINK COMMAND ${CMAKE_COMMAND} -E touch ${lock} VERBATIM)
  add_custom_command(TARGET ${target} POST_BUILD COMMAND ${CMAKE_COMMAND} -E rm ${lock} VERBATIM)
endfunction()

raymark_add_module(raymark-module module.c)
set_target_properties(raymark-module PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
