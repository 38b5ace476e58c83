# A toolchain file: builds for AArch64 with Clang and Debian's :arm64 libraries, and runs the tests
# under qemu. Debian's cross GCC supplies only the linker and the start-up files.
# `./run setup clang aarch64` installs them all.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_C_COMPILER_TARGET aarch64-linux-gnu)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)
set(ENV{PKG_CONFIG_LIBDIR} /usr/lib/aarch64-linux-gnu/pkgconfig)
