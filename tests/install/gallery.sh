#!/usr/bin/env bash
# gallery.sh BUILD_DIR: builds the example game against the installed package, and wins it.
examples=$(cd "$(dirname "$0")/../../examples" && pwd)
build=$(cd "$1" && pwd)
# shellcheck source=../play/common.sh
. "$(dirname "$0")/../play/common.sh"

{
    cmake --install "$build" --prefix "$PWD/installed" &&
        cmake -S "$examples" -B example "-DCMAKE_PREFIX_PATH=$PWD/installed" &&
        cmake --build example --target gallery
} >out 2>err || fail "it does not build"

start_display
example/gallery >err 2>&1 &
game=$!
find_window() { window=$(xdotool search --onlyvisible --name '^gallery$' 2>/dev/null); }
wait_for find_window
xdotool windowfocus --sync "$window"

# The targets cross the line of fire, and the wall that opens is straight ahead.
fire() { xdotool key space && said "The wall opens"; }
wait_for fire
(($(grep -c '^Hit' err) == 3)) || fail "it did not take three hits"
xdotool keydown Up
wait_for said "You win"
expect_exit 0
