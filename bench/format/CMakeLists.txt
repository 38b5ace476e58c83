file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(raymark_format STATIC ${sources})
target_link_libraries(raymark_format PUBLIC raymark_stats PkgConfig::JANSSON
                      PRIVATE PkgConfig::UTF8PROC)
