# raymark::raymark, the library that other projects link. Our own programs always link the static
# one, because they also call functions that the shared one hides.
if(BUILD_SHARED_LIBS)
  set(raymark_library raymark_shared)
  # The archive supplies the kernels, which the engine's own objects refer to.
  add_library(raymark_shared SHARED $<TARGET_OBJECTS:raymark>)
  target_link_libraries(raymark_shared PRIVATE raymark)
  target_include_directories(raymark_shared
                             PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>)
  set_target_properties(raymark_shared PROPERTIES
    OUTPUT_NAME raymark EXPORT_NAME raymark VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
else()
  set(raymark_library raymark)
endif()
add_library(raymark::raymark ALIAS ${raymark_library})
