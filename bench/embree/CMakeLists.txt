# The comparison with Embree: a developer's tool, which only `./run embree` builds and nothing needs.
find_path(EMBREE_INCLUDE_DIR NAMES embree4/rtcore.h embree3/rtcore.h)
find_library(EMBREE_LIBRARY NAMES embree4 embree3)
if(EMBREE_INCLUDE_DIR AND EMBREE_LIBRARY)
  add_executable(raymark-embree EXCLUDE_FROM_ALL main.c embree.c)
  target_include_directories(raymark-embree SYSTEM PRIVATE ${EMBREE_INCLUDE_DIR})
  target_link_libraries(raymark-embree PRIVATE raymark_suite ${EMBREE_LIBRARY})
endif()
