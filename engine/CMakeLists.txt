find_package(PNG REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS
     base/*.c image/*.c image/*/*.c scene/*.c scene/*/*.c game/*.c
     kernels/*.c kernels/reference/*.c cast/*.c render/*.c overlay/*.c)

add_library(raymark ${sources})
add_library(raymark::raymark ALIAS raymark)
set_target_properties(raymark PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(raymark PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(raymark PRIVATE PNG::PNG Threads::Threads m)

# For our own programs and tests, which may also include the engine's private headers.
add_library(raymark_internal INTERFACE)
target_include_directories(raymark_internal INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(raymark_internal INTERFACE raymark Threads::Threads m)
