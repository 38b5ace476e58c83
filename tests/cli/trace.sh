#!/usr/bin/env bash
# --trace in render and timedemo.
. "$(dirname "$0")/common.sh"

draw() { expect 0 render --size 64x48 -o frame.ppm "$@"; }

draw room.cub
raster=$out
draw room.cub --trace 2
traced=$out
differ "$traced" "$raster"
same "$err" ''
draw room.cub --trace 3
differ "$out" "$traced"
draw room.cub --trace 2 --threads 3 --isa scalar --caster dda --supersample 1
same "$out" "$traced"
expect 0 timedemo room.cub --size 64x48 --trace 2 --turn 0 --json
same "$(field frames) $(field trace) $(field hash)" "60 2 $traced"

draw level.ber --trace 1
first_person=$out
draw level.ber --trace 1 --view first-person
same "$out" "$first_person"

for options in '--caster march' '--view top-down' '--supersample 2' '--fog 3'; do
    read -r -a words <<<"$options"
    expect_error 2 "${words[0]}" render room.cub --trace 1 "${words[@]}" -o never.ppm
done

# Emulators and sanitizers are too slow for the rest.
((${#raymark[@]} == 1)) && ! grep -q '__[at]san_init' "${raymark[0]}" || exit 0

# One thread takes two passes for this, and more threads take one.
draw room.cub --trace 2800 --threads 1
passes=$out
draw room.cub --trace 2800
same "$out" "$passes"

# A long run shows its progress, and Ctrl-C leaves the older file.
before=$(cksum frame.ppm)
mkfifo messages
for command in render timedemo; do
    set -m # or a background job would ignore Ctrl-C
    "${raymark[@]}" $command room.cub --trace 65536 -o frame.ppm 2>messages &
    set +m
    exec 3<messages
    read -r -u 3 err
    [[ $err =~ ^[0-9]+%\ drawn,\ .*[0-9]\ (s|min)\ left$ ]] || fail "no progress"
    kill -INT $!
    wait $! && fail "Ctrl-C looked like success"
    exec 3<&-
    same "$(cksum frame.ppm)" "$before"
done
