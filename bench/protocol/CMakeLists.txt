add_library(raymark_protocol STATIC child.c running.c sampler.c)
target_include_directories(raymark_protocol PUBLIC ${PROJECT_SOURCE_DIR}/bench)
target_link_libraries(raymark_protocol PUBLIC raymark_support raymark_internal)
