# Here so that the examples are built with our warnings, and linted.
add_executable(render_frame ${PROJECT_SOURCE_DIR}/examples/render_frame.c)
set_target_properties(render_frame PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(render_frame PRIVATE raymark::raymark)
if(TARGET raymark-play)
  find_package(SDL2 CONFIG REQUIRED)
  add_executable(gallery ${PROJECT_SOURCE_DIR}/examples/gallery.c)
  set_target_properties(gallery PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(gallery PRIVATE raymark::raymark SDL2::SDL2 m)
endif()

if(RAYMARK_INSTALL AND RAYMARK_CLI AND NOT CMAKE_CROSSCOMPILING AND NOT RAYMARK_SANITIZED)
  add_test(NAME install.moved_tree COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/moved_tree.sh
           ${PROJECT_BINARY_DIR} $<TARGET_FILE:raymark-command>)
  set_tests_properties(install.moved_tree PROPERTIES ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
  if(TARGET gallery)
    add_test(NAME install.gallery COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/gallery.sh
             ${PROJECT_BINARY_DIR})
    set_tests_properties(install.gallery PROPERTIES LABELS window RESOURCE_LOCK install
                         ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
    set_tests_properties(install.moved_tree PROPERTIES RESOURCE_LOCK install)
  endif()
endif()

add_test(NAME install.run_script
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run_script.sh ${PROJECT_SOURCE_DIR}/run)
