cmake_minimum_required(VERSION 4.4)
project(raymark VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "A multithreaded SIMD raycaster and its benchmark suite")

set(least_GNU 16)
set(least_Clang 19)
set(least_AppleClang 17)
if(CMAKE_C_COMPILER_VERSION VERSION_LESS "${least_${CMAKE_C_COMPILER_ID}}")
  message(FATAL_ERROR "raymark needs GCC ${least_GNU}, Clang ${least_Clang} or Apple Clang "
                      "${least_AppleClang}, and ${CMAKE_C_COMPILER} is version ${CMAKE_C_COMPILER_VERSION}. "
                      "A build folder keeps its compiler, so delete it after installing another.")
endif()

# A 32-bit system may run on a 64-bit kernel, so the processor's name is not enough.
if(NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
  message(FATAL_ERROR "raymark needs a 64-bit system, and this compiler builds 32-bit programs. "
                      "On a Raspberry Pi, install the 64-bit edition of its system.")
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(RAYMARK_CLI "Build the raymark command" ${PROJECT_IS_TOP_LEVEL})
option(RAYMARK_PLAY "Build the window, if SDL2 is found" ${RAYMARK_CLI})
option(RAYMARK_BENCH "Build the suite, if its libraries are found" ${RAYMARK_CLI})
option(RAYMARK_TESTS "Build the tests (needs cmocka)" OFF)
option(RAYMARK_INSTALL "Add the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(RAYMARK_WERROR "Treat warnings as errors" OFF)

include(cmake/Flags.cmake)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_subdirectory(engine)
include(cmake/Library.cmake)

if(RAYMARK_CLI)
  add_subdirectory(frontends/support)
  add_subdirectory(frontends/cli)
  include(cmake/OptionalParts.cmake)
  if(RAYMARK_PLAY AND NOT RAYMARK_PLAY_LACKS)
    add_subdirectory(frontends/sdl)
  endif()
  if(RAYMARK_BENCH AND NOT RAYMARK_BENCH_LACKS)
    add_subdirectory(bench)
  endif()
endif()
if(RAYMARK_INSTALL)
  include(cmake/Install.cmake)
endif()
if(RAYMARK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
