# shellcheck shell=bash
# What the scripts here share. Each takes the folder of the programs and that of the test modules,
# and works in a scratch folder. They wait for conditions and never for a fixed time.
set -euo pipefail

raymark=$1/raymark
scratch=$(mktemp -d)
game='' display=''
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER XDG_RUNTIME_DIR
export DBUS_SESSION_BUS_ADDRESS=disabled:
export SDL_RENDER_DRIVER=software # Mesa leaks, which a sanitized build would report

clean_up() {
    [[ -z $game ]] || kill -KILL "$game" 2>/dev/null || true
    [[ -z $display ]] || { kill "$display" && kill -CONT "$display"; } 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch"
: >out
: >err

fail() {
    echo "FAILED: $*"
    tail -n 30 out err
    exit 1
}

# wait_for COMMAND...: it counts tries, not seconds, so a stalled machine gets longer.
wait_for() {
    local tries
    for ((tries = 0; tries < 1500; tries++)); do
        "$@" && return
        sleep 0.02
    done
    fail "gave up waiting for: $*"
}

# said TEXT [TIMES]: whether stderr has had this text, at least so often.
said() { (($(grep -cF -- "$1" err) >= ${2:-1})); }

# write_cub FILE ROW...
write_cub() {
    printf '%s\n' 'NO builtin:brick' 'SO builtin:stone' 'WE builtin:wood' 'EA builtin:tech' \
        'F 70,70,70' 'C 20,30,60' "${@:2}" >"$1"
}

# `dpi` may be set.
start_display() {
    : >display
    Xvfb -displayfd 3 -screen 0 1600x900x24 -nolisten tcp -noreset -dpi "${dpi:-96}" \
        3>display 2>/dev/null &
    display=$!
    wait_for test -s display
    DISPLAY=:$(<display)
    export DISPLAY
}

find_window() { window=$(xdotool search --onlyvisible --name '^raymark - ' 2>/dev/null); }
titled() { find_window && [[ $(xdotool getwindowname "$window" 2>/dev/null) == *"$1"* ]]; }
sized() { [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1" ]]; }

# start_game ARGS...: returns once the window takes keys.
start_game() {
    "$raymark" play "$@" >out 2>err &
    game=$!
    wait_for find_window
    xdotool windowfocus --sync "$window"
}

is_new_window() { find_window && [[ $window != "$1" && $window != *$'\n'* ]]; }

# press_for_new_window KEY
press_for_new_window() {
    local old=$window
    xdotool key "$1"
    wait_for is_new_window "$old"
    xdotool windowfocus --sync "$window"
}

has_ended() { ! kill -0 "$game" 2>/dev/null; }

# expect_exit STATUS
expect_exit() {
    local status=0
    wait_for has_ended
    wait "$game" || status=$?
    game=''
    ((status == $1)) || fail "the exit status is $status, not $1"
}

# Takes a screenshot, and sets `picture` to its checksum and `x`, `y`, `heading` and `tilt` to its
# pose.
look() {
    local shots
    shots=$(grep -c '^Saved' err || true)
    xdotool key F12
    wait_for said Saved $((shots + 1))
    # shellcheck disable=SC2034 # for the scripts
    IFS=' ,' read -r _ file _ _ x y heading _ tilt < <(grep '^Saved' err | tail -n 1)
    # shellcheck disable=SC2034
    picture=$(cksum <"$file")
}

# shows NAME PATTERN: whether, in a new screenshot, one of those variables matches.
shows() {
    look
    # shellcheck disable=SC2053
    [[ ${!1} == $2 ]]
}

# expect_same_last_frame SCENE REPLAY ARGS...: headless, the replay ends on the window's last frame.
expect_same_last_frame() {
    local size hash
    IFS=' :' read -r _ _ _ _ size hash < <(grep '^Its last frame' err) || fail "no last frame"
    [[ $("$raymark" render "$1" --replay "${@:2}" --size "$size" -o last.ppm) == "$hash" ]] ||
        fail "the replay ends on another frame than $hash"
}
