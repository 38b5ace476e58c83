#!/usr/bin/env bash
# Siblings are found beside the real executable, and never on PATH.
. "$(dirname "$0")/common.sh"

mkdir 'real bin' elsewhere
last_word=$((${#raymark[@]} - 1))
cp "${raymark[last_word]}" 'real bin/raymark'
ln -s '../real bin/raymark' elsewhere/raymark
raymark[last_word]=elsewhere/raymark
printf '#!/bin/sh\nprintf "[%%s]" "$@"; exit 3\n' >elsewhere/raymark-bench
chmod +x elsewhere/raymark-bench

PATH=$PWD/elsewhere:$PATH expect_error 1 'no program raymark-bench' bench
expect_error 1 'needs SDL2' play

mv elsewhere/raymark-bench 'real bin'
expect 3 bench --label 'my laptop' ''
same "$out" '[--label][my laptop][]'
