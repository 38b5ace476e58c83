# Apple's linker has no --wrap.
if(APPLE)
  return()
endif()

set(wrapped malloc calloc realloc aligned_alloc strdup free fdopen pthread_create
            png_create_read_struct png_create_write_struct)
list(TRANSFORM wrapped PREPEND LINKER:--wrap=)

add_executable(faults faults.c injector.c)
set_target_properties(faults PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(faults PRIVATE test_support)
target_link_options(faults PRIVATE ${wrapped})
add_test(NAME faults.quick COMMAND faults)
add_test(NAME faults.all COMMAND faults --all)
set_tests_properties(faults.all PROPERTIES LABELS long)
