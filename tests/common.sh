# shellcheck shell=bash
# What the tests of score, bench, compare and report share. A test runs in an empty folder, and sets
# `command` to the words that start what it tests.
set -euo pipefail

# shellcheck disable=SC2034 # the tests use it
tests_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
command=()

fail() {
    echo "FAILED: $*" >&2
    cat out err >&2 || true
    exit 1
}

# holds FILE TEXT
holds() { grep -qF -- "$2" "$1" || fail "$1 has no '$2'"; }

# matches FILE PATTERN
matches() { grep -qE -- "$2" "$1" || fail "no line of $1 matches '$2'"; }

# printed TEXT: the last command wrote it to either stream.
printed() { holds both "$1"; }

# expect STATUS TEXT ARGS...: runs the command. Its stdout is left in the file out, its stderr in
# err, and the two in both, with stderr first.
expect() {
    local status=0
    "${command[@]}" "${@:3}" >out 2>err || status=$?
    cat err out >both
    [[ $status == "$1" ]] || fail "${command[*]} ${*:3} exited with $status, not $1"
    printed "$2"
}
