#!/usr/bin/env bash
# The window under a real window manager, whose own keys are F7 for fullscreen and F8 to maximise.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/play/common.sh
source "$here/common.sh"
difference=$2/difference
start_display
HOME=$scratch openbox --sm-disable --config-file "$here/openbox.xml" --startup 'touch managed' 2>/dev/null &
wait_for test -e managed

write_cub hall.cub 111111 1E0001 111111

in_state() { find_window && [[ $(xprop -id "$window" _NET_WM_STATE 2>/dev/null) == *"$1"* ]]; }
not_in_state() { ! in_state "$1"; }

# Returns once the game has drawn a frame at the window's size.
drawn_at() {
    look
    [[ $(od -An -j16 -N8 -tu1 "$file" | awk '{ print $3 * 256 + $4 "x" $7 * 256 + $8 }') == "$1" ]]
}

# One press of F11 switches, whichever of the two switched last.
start_game hall.cub --size 400x300
for step in 'F7 1600x900' 'F11 400x300' 'F11 1600x900' 'F7 400x300' 'F11 1600x900' 'F11 400x300'; do
    xdotool key "${step% *}"
    wait_for sized "${step#* }"
    wait_for drawn_at "${step#* }"
done

# Vsync opens a new window, which keeps the state and the size to restore.
for key in v v; do
    xdotool key F8
    wait_for in_state MAXIMIZED
    look
    press_for_new_window $key
    wait_for in_state MAXIMIZED
    xdotool key F8
    wait_for not_in_state MAXIMIZED
    wait_for sized 400x300
    wait_for drawn_at 400x300
done
xdotool key F7
wait_for drawn_at 1600x900
press_for_new_window v
wait_for in_state FULLSCREEN
xdotool key F11
wait_for sized 400x300
xdotool key Escape
expect_exit 0

# measure_hud WxH: sets the edges of the box that the HUD covers.
measure_hud() {
    start_game hall.cub --size "$1" --no-hud
    wait_for drawn_at "$1"
    local bare=$file
    xdotool key b
    look
    read -r left top right bottom < <("$difference" "$bare" "$file")
    xdotool key Escape
    expect_exit 0
}

for size in 640x200 1500x120; do
    measure_hud $size
    ((0 < left && left < right && right < ${size%x*} && 0 < top && bottom < ${size#*x})) ||
        fail "at $size the HUD reaches from $left,$top to $right,$bottom"
done

# A desktop gives its scale as Xft.dpi, and a bare server as its size in millimetres.
measure_hud 1200x790
usual=$((right - left))
expect_double_hud() {
    measure_hud 1200x790
    ((right - left == 2 * usual)) || fail "the HUD is $((right - left)) pixels wide, and was $usual"
}
xprop -root -format RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 192'
expect_double_hud
kill "$display"
wait
dpi=192 start_display
expect_double_hud
