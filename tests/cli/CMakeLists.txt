if(NOT RAYMARK_CLI)
  return()
endif()

# Each NAME.sh drives the real command from outside, as the test cli.NAME.
file(GLOB scripts CONFIGURE_DEPENDS *.sh)
list(FILTER scripts EXCLUDE REGEX "/common\\.sh$")
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME cli.${name}
           COMMAND bash ${script} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:raymark-command>)
endforeach()

add_executable(cli.figures figures.c ${PROJECT_SOURCE_DIR}/frontends/cli/frame_times.c)
set_target_properties(cli.figures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(cli.figures PRIVATE raymark_support test_support)
add_test(NAME cli.figures COMMAND cli.figures)
