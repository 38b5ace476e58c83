#!/usr/bin/env bash
# Shipped scenes and replays open by name, and options say what a scene's letters and phase are.
. "$(dirname "$0")/common.sh"

draw() { expect 0 render --size 64x48 -o frame.ppm "$@"; }

draw "$source_dir/maps/showcase.cub"
showcase=$out
draw showcase
same "$out" "$showcase"
draw
same "$out" "$showcase"
expect 0 timedemo --size 64x48 --frames 1 --json
same "$(field hash)" "$showcase"

# Without -o, no two runs choose one name.
for _ in 1 2 3; do "${raymark[@]}" render --size 64x48 >/dev/null 2>&1 & done
wait
expect 0 render showcase --size 64x48
same "$out $err" "$showcase Saved raymark-004.png"
same "$(cksum raymark-00[1-4].png | cut -d' ' -f1 | uniq | wc -l | tr -d ' ')" 1

draw vault --replay vault
contains "$err" 'You Win!'
expect_error 1 'crossing, dungeon, first-steps' render valut -o frame.ppm
expect_error 1 'shipped replay' render vault --replay town -o frame.ppm

# A file of that name wins and a folder does not. A name with an extension is only ever a file.
mkdir library
touch vault
expect 0 check library station
same "${out%%$'\n'*}" 'library: OK'
expect_error 1 'Invalid extension' check vault
expect_error 1 "name it 'station'" check station.cub
expect_error 1 'No such file' check absent.cub

draw level.ber --phase 0
first=$out
draw level.ber --phase 1
differ "$out" "$first"

cub letters.cub 111111 1E0XY1 111111
cub meant.cub 111111 1E0011 111111
expect_error 1 'Invalid character' check letters.cub --cell X=floor
expect 0 check letters.cub --cell X=floor --cell Y=wall:builtin:brick@8
draw meant.cub
meant=$out
draw letters.cub --cell X=floor --cell Y=wall:builtin:brick@8
same "$out" "$meant"
