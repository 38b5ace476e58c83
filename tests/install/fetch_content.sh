#!/usr/bin/env bash
# fetch_content.sh CHECKOUT RAYMARK: builds the example with the checkout's last commit as a part of
# it. That must need no more than libpng, and build no more than the library.
. "$(dirname "$0")/common.sh"

expect_example_works -DCMAKE_BUILD_TYPE=Release "-DRAYMARK_GIT=file://$1" \
    "-DRAYMARK_GIT_TAG=$(git -C "$1" rev-parse HEAD)" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{SDL2,PkgConfig,benchmark}=ON
[[ ! -e $work/example/_deps/raymark-build/bin ]] || fail "programs were built too"
