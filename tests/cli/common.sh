# shellcheck shell=bash
# What the end-to-end tests share. A test's arguments are the words that start raymark. It runs in
# an empty folder, and each run of the command leaves its output in $out and $err.
set -euo pipefail

# A sanitizer's report must not pass for a refusal, whose status is 1.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1

raymark=("$@")
# shellcheck disable=SC2034 # the tests use it
source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/files"
cd "$work/files"
out='' err='' last=''

fail() {
    printf 'FAILED: %s\nlast command: raymark %s\nstdout: %s\nstderr: %s\n' "$*" "$last" "$out" "$err" >&2
    exit 1
}

# expect STATUS ARGS...
expect() {
    local status=0
    last=${*:2}
    out=$("${raymark[@]}" "${@:2}" 2>"$work/stderr") || status=$?
    err=$(<"$work/stderr")
    [[ $status == "$1" ]] || fail "exit status $status, not $1"
}

# expect_error STATUS TEXT ARGS...: stderr is "Error" on a line, and then has the text.
expect_error() {
    expect "$1" "${@:3}"
    [[ $err == Error$'\n'*"$2"* ]] || fail "no error that says '$2'"
}

same() { [[ $1 == "$2" ]] || fail "'$1' is not '$2'"; }
differ() { [[ $1 != "$2" ]] || fail "both are '$1'"; }
contains() { [[ $1 == *"$2"* ]] || fail "'$2' is missing"; }

# The value of a key in the flat JSON of $out, without quotes.
field() { sed -n "s/.*\"$1\": \"\{0,1\}\([^\",}]*\).*/\1/p" <<<"$out"; }

# cub FILE ROW...: a scene with tiny textures, which load quickly.
cub() {
    {
        printf '%s builtin:brick@8\n' NO SO WE EA
        printf '%s\n' 'F 40,50,60' 'C 150,170,190' '' "${@:2}"
    } >"$1"
}

cub room.cub 111111 100001 10E101 100001 111111
printf '%s\n' 1111111 1P0C0E1 10000X1 1111111 >level.ber

# wait_for_cpu_second PID: returns once that process has had a second of CPU time.
wait_for_cpu_second() {
    local used=''
    until [[ $used == *[1-9]* ]]; do
        sleep 0.05
        used=$(ps -o time= -p "$1") || { kill "$1" || true; fail "ps does not show process $1"; }
    done
}
