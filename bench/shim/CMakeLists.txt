add_library(raymark_shim STATIC shim.cpp)
target_include_directories(raymark_shim PUBLIC ${PROJECT_SOURCE_DIR}/bench)
target_link_libraries(raymark_shim PRIVATE benchmark::benchmark)
