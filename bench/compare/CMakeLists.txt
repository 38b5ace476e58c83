file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(raymark_comparison STATIC ${sources})
target_link_libraries(raymark_comparison PUBLIC raymark_summary)

raymark_add_program(raymark-compare main.c)
target_link_libraries(raymark-compare PRIVATE raymark_comparison raymark_gate)
