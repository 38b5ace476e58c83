# A developer's tool, which is not installed.
add_executable(scaling-model main.c schedule.c)
target_link_libraries(scaling-model PRIVATE raymark_support raymark_internal)
