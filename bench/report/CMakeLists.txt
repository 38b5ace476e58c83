file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/(main|pictures)\\.c$")
add_library(raymark_report STATIC ${sources})
target_link_libraries(raymark_report PUBLIC raymark_comparison)

raymark_add_program(raymark-report main.c pictures.c)
find_package(PNG REQUIRED)
target_link_libraries(raymark-report PRIVATE raymark_report raymark_suite PNG::PNG)
