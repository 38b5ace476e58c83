#!/usr/bin/env bash
# Plays the tile game in a real window, in both views.
# shellcheck source=tests/play/common.sh
source "$(dirname "$0")/common.sh"
start_display

expect_lines() {
    [[ $(<out) == "$(printf '%s\n' "$@")" ]] || fail "stdout is not: $*"
}

printf '%s\n' 11111 1P0E1 11C11 11111 >win.ber
won=('Moves: 1' 'Moves: 2' 'Moves: 3' 'Moves: 4' 'You Win!')

# The wall and the closed exit block, and the last key comes after the end.
start_game win.ber --record win.replay
sized 320x256 || fail "tiles are not 64 pixels"
xdotool key w d Right s Up d a
expect_exit 0
expect_lines "${won[@]}"
expect_same_last_frame win.ber win.replay

"$raymark" play win.ber --view first-person --size 160x120 --replay win.replay >out 2>err ||
    fail "the replay does not play"
expect_lines "${won[@]}"

start_game win.ber --pose 1.5,1.5,0
xdotool key p w Right w s a
wait_for grep -q Win out
xdotool key Escape
expect_exit 0
expect_lines "${won[@]}"

# However fast they come, no press is lost, and no other key overtakes one. From above, W is a wall.
keys=() moves=()
for ((move = 1; move <= 40; move += 2)); do
    keys+=(d a)
    moves+=("Moves: $move" "Moves: $((move + 1))")
done
start_game win.ber
# SDL takes a key that is pressed within 2 ms of its release for a repeat.
xdotool key --delay 6 "${keys[@]}" w p Right w Escape
expect_exit 0
expect_lines "${moves[@]}" 'Moves: 41'

# After an ending Enter plays again, and the recording holds both games.
printf '%s\n' 111111 1PCE11 1X1111 111111 >lose.ber
start_game lose.ber --record twice.replay
xdotool key s Return d d Escape
expect_exit 0
expect_lines 'Moves: 1' 'Game Over' 'Moves: 1' 'Moves: 2' 'You Win!'
expect_same_last_frame lose.ber twice.replay

# A held key keeps walking.
printf '%s\n' 11111111 1P00C0E1 11111111 >long.ber
start_game long.ber
xdotool keydown d
wait_for grep -q 'You Win' out
xdotool keyup d key Escape
expect_exit 0

# The enemy would reach the player in three seconds, but the help stops it and ignores steps.
printf '%s\n' 1111111111 1X00000P01 111111CE11 1111111111 >ambush.ber
start_game ambush.ber --size 1024x768
xdotool key F1 d
sleep 3.5
look
expect_lines
xdotool key F1
wait_for grep -q 'Game Over' out
xdotool key Escape
expect_exit 0
expect_lines 'Game Over'
