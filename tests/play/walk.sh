#!/usr/bin/env bash
# Plays a .cub scene in a real window, and holds the recording to what the window showed.
# shellcheck source=tests/play/common.sh
source "$(dirname "$0")/common.sh"
start_display

write_cub hall.cub 1111111 1E0D001 1111111
start_game hall.cub --size 320x240 --threads 2 --no-hud --record hall.replay

xdotool keydown w
wait_for shows x 3.300
xdotool key e
wait_for shows x 5.800
xdotool keyup w keydown Down
wait_for shows x 1.200
xdotool keyup Down key Right
wait_for shows heading '[1-9]*'

# Keys and the mouse look up and down, and the recording ends looking up.
xdotool keydown Prior
wait_for shows tilt 45.00
xdotool keyup Prior keydown z
wait_for shows tilt -45.00
xdotool keyup z
look
xdotool key Home
wait_for shows tilt ''
mouse_tilts() { xdotool mousemove_relative -- 0 -80 && shows tilt '[1-9][0-9].*'; }
wait_for mouse_tilts

# The mouse looks, until Tab frees it, and again after a click.
mouse_turns() {
    local before=$heading
    xdotool mousemove_relative 4 0
    look
    [[ $heading != "$before" ]]
}
is_steady() {
    local before=$heading
    look
    [[ $heading == "$before" ]]
}
wait_for mouse_turns
xdotool key Tab
wait_for is_steady
wait_for is_steady
for _ in 1 2 3; do
    ! mouse_turns || fail "a free mouse turns the player"
done
xdotool mousemove --window "$window" 50 50 click 1
wait_for mouse_turns
xdotool key Tab
wait_for is_steady
wait_for is_steady

# Neither threads nor the instruction set change a pixel.
expected=$picture
for step in 't 1 thread' 't 2 threads' 'bracketright 3 threads' 'i scalar'; do
    xdotool key "${step%% *}"
    wait_for titled "${step#* }"
    wait_for shows picture "$expected"
done

# Each of these changes the picture, and so many more presses bring it back.
for step in 'r 3' 'x 3' 'g 1' 'p 1' 'o 1' 'm 1' 'b 1'; do
    xdotool key "${step% *}"
    ! shows picture "$expected" || fail "the key ${step% *} shows nothing"
    for ((press = 0; press < ${step#* }; press++)); do xdotool key "${step% *}"; done
    wait_for shows picture "$expected"
done

# Vsync takes the other way to the screen, in a new window.
for key in v u; do
    press_for_new_window $key
    wait_for shows picture "$expected"
done
xdotool key u

# In so small a window the help has pages, and it closes after the last.
xdotool key F1
! shows picture "$expected" || fail "there is no help"
first_page=$picture
xdotool key h
look
[[ $picture != "$expected" && $picture != "$first_page" ]] || fail "the help has no second page"
closes() { xdotool key h && shows picture "$expected"; }
wait_for closes

xdotool windowsize --sync "$window" 401 303
wait_for sized 401x303
xdotool key Escape
expect_exit 0
said 'at 401x303' || fail "the frame did not follow the window"
expect_same_last_frame hall.cub hall.replay
[[ $tilt == [1-9]* ]] || fail "the recording does not end looking up"

# A signal keeps what was played. The scene's R sets the size, cut to the display.
write_cub wide.cub 'R 99999 100' 1111 1E01 1111
for step in 'INT 130' 'TERM 143'; do
    rm -f cut.replay
    start_game wide.cub --record cut.replay
    sized 1600x100 || fail "R is not cut to the display"
    xdotool keydown w
    wait_for shows x 2.800
    xdotool keyup w
    kill "-${step% *}" "$game"
    expect_exit "${step#* }"
    expect_same_last_frame wide.cub cut.replay
done

# So does Ctrl-C while the display's server is frozen.
start_game wide.cub --record frozen.replay
look
kill -STOP "$display"
sleep 0.2 # long enough for the game to be waiting on it
kill -INT "$game"
expect_exit 130
kill -CONT "$display"
"$raymark" render wide.cub --replay frozen.replay --size 8x8 -o last.ppm >out

# A caster that the map is too large for is refused, and play goes on.
"$raymark" gen maze --size 1024 -o large.cub
start_game large.cub --size 160x120
xdotool key c c
wait_for said 'Back to dda'
xdotool key Escape
expect_exit 0

# With no arguments there is a scene, and losing the display keeps its recording.
start_game --record lost.replay
titled showcase.cub || fail "no built-in scene"
look
kill "$display"
expect_exit 1
[[ -s lost.replay ]] || fail "the recording went with the display"
