#!/usr/bin/env bash
# Swaps modules under a running game.
# shellcheck source=tests/play/common.sh
source "$(dirname "$0")/common.sh"
modules=$2
start_display

write_cub hall.cub 111111 1E0001 111111
cp "$1/raymark-module.so" live.so
start_game hall.cub --size 320x240 --threads 2 --no-hud --reload live.so
xdotool keydown w
wait_for shows x 4.800
xdotool keyup w
look
plain=$picture

cp "$modules/module-changed.so" live.so
wait_for said Reloaded
shows x 4.800 || fail "the position was lost"
[[ $picture != "$plain" ]] || fail "the changed module draws the same picture"
changed=$picture

# refuses CAUSE, once live.so has been spoilt.
refusals=$(grep -c '^Keeping' err || true)
refuses() {
    wait_for said 'Keeping the last good module' $((++refusals))
    grep -F live.so: err | tail -n 1 | grep -qE "$1" || fail "the cause is not: $1"
    shows picture "$changed" || fail "the last good module is gone"
}

# A slow copy could be seen half-done, and be refused twice.
put() { cp "$1" next && mv next live.so; }

head -c 20000 "$1/raymark-module.so" >half
put half
refuses 'half-written|does not load'
put hall.cub
refuses 'does not load'
put "$modules/module-incompatible.so"
refuses 'another layout'
put "$modules/module-crashing.so"
refuses 'crashed'

# A module is left alone while its build holds the lock. Game time shows that looks have passed.
touch live.so.lock
put "$modules/module-starved.so"
xdotool keydown s
wait_for shows x 1.200
xdotool keyup s keydown w
wait_for shows x 4.800
xdotool keyup w
! said Reloaded 2 || fail "a module was loaded during its build"
rm live.so.lock
wait_for said Reloaded 2
shows picture "$plain" || fail "the next good module was not taken"

# This one has no memory for retro frames.
xdotool key r
wait_for said 'Retro off, drawing directly'
shows picture "$plain" || fail "play did not go on directly"

xdotool key Escape
expect_exit 0
[[ $(echo live.so*) == live.so ]] || fail "copies were left behind"
