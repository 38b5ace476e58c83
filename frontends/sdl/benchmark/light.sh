#!/usr/bin/env bash
# light.sh BIN_DIR [SCENE]: the window's frame rate with light on, before and after T switches the
# threads off, while turning and while standing still. It plays under Xvfb, and reads the title.
set -euo pipefail
export LC_ALL=C
[[ $OSTYPE == linux* ]] || exit 0
if [[ -z ${UNDER_XVFB:-} ]]; then
    UNDER_XVFB=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' bash "$0" "$@"
fi

SDL_VIDEODRIVER=x11 "$1/raymark" play "${2:-showcase}" --size 1024x768 &
game=$!
trap 'kill $game; wait' EXIT
window=$(timeout 20 xdotool search --sync --onlyvisible --name '^raymark - ')
xdotool windowfocus "$window" key l

# The title gives the rate of the first whole second after a switch.
switch() {
    xdotool key t
    sleep 1.5
    xdotool getwindowname "$window" | awk '{ printf "%s ", $(NF - 1) }'
}

# compare NAME PAIRS. The load that T keeps is that of one view, and views differ in cost. While
# turning, the four pairs start a quarter of a turn apart.
compare() {
    sleep 0.7
    for ((pair = 0; pair < $2; pair++)); do
        switch
        switch
        echo
    done | awk -v name="$1" '
        { off += $1; on += $2; each = each sprintf(" %.2f", $2 / $1) }
        END { printf "light, %-7s %5.1f fps, %5.1f with threads off: %.2f x (each switch:%s)\n",
                     name, on / NR, off / NR, on / off, each }'
}

xdotool keydown Left
compare turning 4
xdotool keyup Left
compare still 2
