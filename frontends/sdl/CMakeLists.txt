find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.c)
raymark_add_program(raymark-play ${sources})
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

add_executable(window-fill EXCLUDE_FROM_ALL benchmark/fill.c)
target_link_libraries(window-fill PRIVATE SDL2::SDL2)
add_custom_target(window-benchmark
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/benchmark/uncapped.sh $<TARGET_FILE_DIR:window-fill>
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/benchmark/light.sh $<TARGET_FILE_DIR:window-fill>
  DEPENDS window-fill raymark-play raymark-command USES_TERMINAL VERBATIM)
