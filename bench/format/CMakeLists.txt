pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson>=2.13)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(raymark_format STATIC ${sources})
target_link_libraries(raymark_format PUBLIC raymark_stats PkgConfig::JANSSON
                      PRIVATE PkgConfig::UTF8PROC)
