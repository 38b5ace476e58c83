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

# With no memory for their buffers, retro and supersampling go off, and come back with it.
touch starve
xdotool key r
wait_for said 'Retro off, drawing directly'
xdotool key x
wait_for said 'Supersampling off'
shows picture "$plain" || fail "play did not go on directly"
rm starve
xdotool key r
! shows picture "$plain" || fail "retro did not come back"

xdotool key Escape
expect_exit 0

# The tile game keeps its moves and what has been collected.
printf '%s\n' 11111 1PCE1 11111 >level.ber
start_game level.ber --reload live.so
xdotool key d
wait_for grep -q 'Moves: 1' out
put "$modules/module-changed.so"
wait_for said Reloaded
xdotool key d Escape
expect_exit 0
[[ $(<out) == $'Moves: 1\nMoves: 2\nYou Win!' ]] || fail "the reload changed the game"

[[ $(echo live.so*) == live.so ]] || fail "copies were left behind"
