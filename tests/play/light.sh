#!/usr/bin/env bash
# Light in the window.
# shellcheck source=tests/play/common.sh
source "$(dirname "$0")/common.sh"
start_display

write_cub hall.cub 111111 1E0001 111111
start_game hall.cub --size 160x120 --no-hud --fog 3 --supersample 2
look
raster=$picture
xdotool key l
! shows picture "$raster" || fail "L shows nothing"

# While the player stands still, each frame adds samples. Light does not need the threads.
for key in t i; do
    xdotool key $key
    lit=$picture
    ! shows picture "$lit" || fail "the picture does not clear"
done
xdotool key l
wait_for shows picture "$raster"
xdotool key l Escape
expect_exit 0
! said Warning || fail "light clashed with a setting of the raster view"

# The samples stop at their limit, where the picture is the one that render draws.
start_game hall.cub --size 8x6 --no-hud --trace 2048 --record lit.replay
xdotool key m
"$raymark" render hall.cub --size 8x6 --trace 65536 -o limit.png >out
wait_for shows picture "$(cksum <limit.png)"
xdotool key Escape
expect_exit 0
expect_same_last_frame hall.cub lit.replay --trace 2048
