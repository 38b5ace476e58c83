# Developers' tools, which are not installed.
add_executable(scaling-model main.c schedule.c)
target_link_libraries(scaling-model PRIVATE raymark_support raymark_internal)
add_executable(paced-frames paced.c)
target_link_libraries(paced-frames PRIVATE raymark_support raymark_internal)
