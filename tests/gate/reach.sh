#!/usr/bin/env bash
# Checks that the gate's default set reaches the engine's code that the whole suite times, and names
# the benchmarks that would mend it. Linux only; see docs/gate.md.
#
# It counts basic blocks of an optimised build in build-reach/, so each instruction set's copy of a
# kernel, and each inlined copy of a function, counts apart.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$root/build-reach

"$root/run" setup bench test
cmake -S "$root" -B "$build" -G Ninja -DRAYMARK_PLAY=OFF -DRAYMARK_TESTS=ON -DRAYMARK_REACH=ON \
    -DCMAKE_C_FLAGS_RELEASE='-O3 -DNDEBUG -g1 -fno-optimize-sibling-calls -fsanitize-coverage=trace-pc' >/dev/null
cmake --build "$build" --target gate-reach >/dev/null
cd "$build"
bin/gate-reach >blocks.txt
cut -d' ' -f3 blocks.txt | sort -u >addresses.txt
addr2line -ae bin/gate-reach <addresses.txt | paste - - | cut -d' ' -f1 >lines.txt
awk -f "$root/tests/gate/reach.awk" lines.txt blocks.txt
