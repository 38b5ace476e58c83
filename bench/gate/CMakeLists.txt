file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(raymark_gate STATIC ${sources})
target_link_libraries(raymark_gate PUBLIC raymark_result raymark_protocol)
