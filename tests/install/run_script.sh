#!/usr/bin/env bash
# run_script.sh RUN: what ./run installs, and how, on a mock machine that has no tools or libraries.
set -euo pipefail
run=$1
unset CC
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for tool in cat dirname env grep sh; do ln -s "$(command -v $tool)" "$work"; done
mock() { printf '#!/bin/sh\n%s\n' "$2" >"$work/$1" && chmod +x "$work/$1"; }
mock nproc 'echo 2'

# Each installer shows its arguments and fails, which ends the run before anything is built.
# shellcheck disable=SC2016 # for the mock to expand
mock apt-get 'echo "APT $*"; case $* in *install*) exit 7;; esac'
mock brew 'echo "BREW $*"; exit 7'

# attempt OSTYPE STATUS ARGS...
attempt() {
    local status=0
    said=$(OSTYPE=$1 PATH=$work "$BASH" "$run" "${@:3}" 2>&1 </dev/null) || status=$?
    [[ $status == "$2" ]] || { echo "status $status, not $2: $said" && exit 1; }
}
says() { [[ $said =~ $1 ]] || { echo "'$1' is not in: $said" && exit 1; }; }
never_says() { [[ ! $said =~ $1 ]] || { echo "'$1' is in: $said" && exit 1; }; }

mock id 'echo 0'
attempt linux-gnu 7 bench
says '^run: installing: .*libbenchmark-dev.*APT .*update.*APT .*install -y .*libbenchmark-dev'
never_says 'sdl|cmocka|clang|qemu|xvfb'
attempt linux-gnu 7 render a.cub -o a.png
says libpng-dev
never_says 'sdl|benchmark|g\+\+'
attempt linux-gnu 7 play
says libsdl2-dev
never_says benchmark

attempt darwin24 7 bench
says 'BREW install .*google-benchmark'
never_says 'APT|-dev'

# Without a terminal, sudo is only ever tried with -n.
mock id 'echo 1000'
# shellcheck disable=SC2016
mock sudo '[ "$1" = -n ] || echo PROMPT; exit 1'
attempt linux-gnu 1 bench
says "sudo sh -c 'apt-get update && apt-get install -y .* libutf8proc-dev'$"
never_says 'APT|PROMPT'
mock sudo 'shift; exec env "$@"'
mock true ''
attempt linux-gnu 7 bench
says 'APT .*install'

rm "$work/apt-get"
attempt linux-gnu 1 bench
says 'libbenchmark-dev.*no apt here'

# A compiler or a CMake that is too old is named as the cause.
for tool in c++ ninja pkg-config; do mock $tool ''; done
for versions in '15.2.0 4.4.0' '16 4.3.9' '16.2.0 3.25.1'; do
    mock cc "echo ${versions% *}"
    mock cmake "echo cmake version ${versions#* }"
    attempt linux-gnu 1 setup bench
    says 'needs GCC 16 .* CMake 4.4.* micromamba'
done

# Only hyperfine is missing now, and it cannot be had.
mock cmake 'echo cmake version 4.10.0'
attempt linux-gnu 0 setup bench
says 'going on without: hyperfine$'
HOSTTYPE=aarch64 attempt darwin24 0 setup bench
says 'BREW install hyperfine.*going on without'
HOSTTYPE=x86_64 attempt darwin24 0 setup bench
never_says .
