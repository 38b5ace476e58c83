file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(raymark_result STATIC ${sources})
target_link_libraries(raymark_result PUBLIC raymark_host)
