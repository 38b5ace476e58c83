#!/usr/bin/env bash
# optional_parts.sh ROOT: a part whose library is old or broken costs ./run only its own jobs. CMake
# configures for real, in a tree of links, and a stand-in does the building.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{tree,bin,prefix/lib/cmake/benchmark}
for entry in "$1"/*; do
    [[ ${entry##*/} == build* ]] || ln -s "$entry" "$work/tree"
done
cat >"$work/bin/cmake" <<SCRIPT
#!/bin/sh
[ "\$1" = --build ] || exec '$(command -v cmake)' "\$@"
mkdir -p "\$2/bin" && printf '#!/bin/sh\necho ran "\$1"\n' >"\$2/bin/raymark" && chmod +x "\$2/bin/raymark"
SCRIPT
chmod +x "$work/bin/cmake"

# attempt STATUS PATTERN COMMAND...
attempt() {
    local status=0 said
    said=$(PATH=$work/bin:$PATH "${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $said =~ $2 ]] || { echo "${*:3}: status $status, and: $said" && exit 1; }
}
run=$work/tree/run
config=$work/prefix/lib/cmake/benchmark/benchmarkConfig

# A Google Benchmark whose CMake package stops the whole configuration.
echo 'message(FATAL_ERROR broken)' >"$config.cmake"
echo 'set(PACKAGE_VERSION_COMPATIBLE TRUE)' >"${config}Version.cmake"
export CMAKE_PREFIX_PATH=$work/prefix
attempt 0 'trying again.*ran play$' "$run" play
attempt 1 broken "$run" score
attempt 0 'ran render$' "$run" render
attempt 0 'ran play$' "$run" play

# One that CMake does not accept, as when it is too old.
echo 'set(benchmark_FOUND FALSE)' >"$config.cmake"
attempt 1 'needs Google Benchmark 1.6.1 or later' "$run" score
attempt 0 '^ran play$' "$run" play

# Once it is mended, the same build folder serves.
rm -r "$work/prefix/lib"
attempt 0 'ran score$' "$run" score
attempt 0 '^ran play$' "$run" play

CXX=false attempt 0 'no .raymark score.*C\+\+ compiler' cmake -S "$1" -B "$work/no-c++"
attempt 1 'needs GCC 16, .* version 15' cmake -S "$1" -B "$work/old-gcc" -DCMAKE_C_COMPILER=gcc \
    '-DCMAKE_C_FLAGS=-U__GNUC__ -D__GNUC__=15'
attempt 1 'needs a 64-bit system' cmake -S "$1" -B "$work/32-bit" -DCMAKE_C_FLAGS=-m32 \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
