file(GLOB command_sources CONFIGURE_DEPENDS *.c)
raymark_add_program(raymark-command ${command_sources})
set_target_properties(raymark-command PROPERTIES OUTPUT_NAME raymark)
