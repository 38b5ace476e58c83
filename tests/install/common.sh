# shellcheck shell=bash
# What the tests of installing share. $2 is a raymark command, which says what the right picture is.
set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$2" gen rooms --size 24 -o "$work/scene.cub"
right_hash=$("$2" render "$work/scene.cub" -o "$work/right.ppm")

fail() { echo "FAILED: $*" >&2 && exit 1; }

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" && fail "$*"; }
}

# The command, given a scene and a picture's name, must draw that picture.
expect_picture() {
    rm -f "$work/out.ppm"
    [[ $("$@" "$work/scene.cub" "$work/out.ppm") == "$right_hash" ]] || fail "$* printed another hash"
    cmp "$work/right.ppm" "$work/out.ppm"
}

# Builds examples/ with these CMake options, and runs it.
expect_example_works() {
    quietly cmake -S "$source_dir/examples" -B "$work/example" "$@"
    quietly cmake --build "$work/example" --parallel "$(getconf _NPROCESSORS_ONLN)"
    expect_picture "$work/example/render_frame"
}
