add_library(raymark_stats STATIC statistics.c)
target_include_directories(raymark_stats PUBLIC ${PROJECT_SOURCE_DIR}/bench)
target_link_libraries(raymark_stats PUBLIC raymark_support raymark_internal)
