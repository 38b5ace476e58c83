# A project of its own that uses raymark: the installed package, or with -DRAYMARK_GIT=URL the
# source, built as part of this one.
cmake_minimum_required(VERSION 4.4)
project(raymark_examples LANGUAGES C)
set(CMAKE_C_STANDARD 23)

if(RAYMARK_GIT)
  set(RAYMARK_GIT_TAG main CACHE STRING "The branch, tag or commit of raymark to build")
  include(FetchContent)
  FetchContent_Declare(raymark GIT_REPOSITORY ${RAYMARK_GIT} GIT_TAG ${RAYMARK_GIT_TAG})
  FetchContent_MakeAvailable(raymark)
else()
  find_package(raymark 0.1 REQUIRED)
endif()

add_executable(render_frame render_frame.c)
target_link_libraries(render_frame PRIVATE raymark::raymark)

find_package(SDL2 2.0.18 CONFIG QUIET)
if(SDL2_FOUND)
  add_executable(gallery gallery.c)
  target_link_libraries(gallery PRIVATE raymark::raymark SDL2::SDL2 m)
endif()
