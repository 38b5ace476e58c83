# A toolchain file that compiles, but cannot link, for another system with `zig cc`, which has that
# system's C headers. ZIG is the program, and ZIG_TARGET is such as aarch64-macos. The other
# libraries' headers are this machine's, from CMAKE_PREFIX_PATH.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${ZIG_TARGET})
if(ZIG_TARGET MATCHES macos)
  set(CMAKE_SYSTEM_NAME Darwin)
else()
  set(CMAKE_SYSTEM_NAME Linux)
endif()
# Without -c, identifying the compilers would build a whole C++ library to link with.
set(CMAKE_C_COMPILER ${ZIG} cc -c -target ${ZIG_TARGET})
set(CMAKE_CXX_COMPILER ${ZIG} c++ -c -target ${ZIG_TARGET})
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_INSTALL_NAME_TOOL ${ZIG}) # which CMake insists on, though only linking uses it

# Some objects wait for a program of ours to be built, so linking one makes an empty file.
set(CMAKE_C_LINK_EXECUTABLE "<CMAKE_COMMAND> -E touch <TARGET>")
set(CMAKE_CXX_LINK_EXECUTABLE ${CMAKE_C_LINK_EXECUTABLE})

# Clang takes this from -mavx512f, but zig turns off by name every feature that it was not given.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(CMAKE_C_FLAGS_INIT -mevex512)
endif()
