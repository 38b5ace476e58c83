cmake_minimum_required(VERSION 3.21)
project(raymark VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "A multithreaded SIMD raycaster and its benchmark suite")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(RAYMARK_CLI "Build the raymark command" ${PROJECT_IS_TOP_LEVEL})
option(RAYMARK_PLAY "Build the window (needs SDL2)" ${RAYMARK_CLI})
option(RAYMARK_BENCH "Build the suite (needs Google Benchmark, jansson, hwloc)" ${RAYMARK_CLI})
option(RAYMARK_TESTS "Build the tests (needs cmocka)" OFF)
option(RAYMARK_WERROR "Treat warnings as errors" OFF)

include(cmake/Flags.cmake)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_subdirectory(engine)
if(RAYMARK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
