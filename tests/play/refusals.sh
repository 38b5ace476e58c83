#!/usr/bin/env bash
# What `raymark play` refuses. There is no display, so each of these comes before any window.
# shellcheck source=tests/play/common.sh
source "$(dirname "$0")/common.sh"

# refuses STATUS TEXT ARGS...
refuses() {
    local status=0
    "$raymark" play "${@:3}" >out 2>err || status=$?
    ((status == $1)) || fail "play ${*:3} exits with $status"
    said "$2" || fail "play ${*:3} does not say: $2"
    [[ $1 != 1 || $(head -n 1 err) == Error ]] || fail "play ${*:3} does not start with Error"
}

write_cub room.cub 1111 1E01 1111
write_cub leaky.cub 1111 1E00 1111
"$raymark" gen maze --size 1024 -o large.cub
echo junk >junk

# Left to choose, SDL would open a window on a Mac, or on a console with a monitor.
SDL_VIDEODRIVER=x11 refuses 1 'raymark render'
if [[ $OSTYPE != darwin* && ! -e /dev/dri && ! -e /dev/fb0 ]]; then
    refuses 1 'raymark render'
    # SDL2 starts a driver that shows nothing, and sdl2-compat starts none.
    said 'neither DISPLAY' || said 'No available video device' || fail "play does not give the cause"
fi
refuses 1 'Map not closed' leaky.cub
refuses 1 'in a wall' room.cub --pose 0.5,0.5,0
refuses 1 'faces' large.cub --caster segments
refuses 1 'not a raymark replay' room.cub --replay junk
refuses 1 'also an input' room.cub --record ./room.cub
refuses 1 'holds a .cub scene' room.cub --record leaky.cub
refuses 1 'Cannot write file' room.cub --record nowhere/a.replay
refuses 1 'does not load' room.cub --reload junk
refuses 1 'Cannot open file' room.cub --reload missing.so
refuses 2 'its own start' room.cub --replay junk --pose 1.5,1.5,0
refuses 2 'not both' --vsync --uncapped
