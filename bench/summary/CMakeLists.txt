file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(raymark_summary STATIC ${sources})
target_link_libraries(raymark_summary PUBLIC raymark_result)
set_source_files_properties(targets.c PROPERTIES COMPILE_OPTIONS -Wno-missing-field-initializers)
