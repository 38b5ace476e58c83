#!/usr/bin/env bash
# Counts the gate's false alarms and catches. Run it on a quiet machine; see docs/comparing.md.
#
# Usage: tests/gate_trials.sh [SAME [SLOWER [UNFILTERED]]]     trials of each kind: 50, 20 and 3
#
# It builds the source twice in build-gate/, once as it is and once patched to draw an extra frame
# before every tenth. Each trial's output is kept there too. With 0 0 0 it only builds.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
work=$root/build-gate
same_trials=${1:-50} slower_trials=${2:-20} unfiltered_trials=${3:-3}
filter=${FILTER:-'^frame/(maze/16|threads/1024x768/2)$'}
base=$work/base/bin/raymark slower=$work/slower/bin/raymark

# The extra frame is from an earlier camera: drawing one view twice would find the caches warm.
add_extra_frames() {
    local file
    file=$(grep -l '^bool rm_render(' "$1"/engine/render/*.c)
    sed 's/^bool rm_render(/static bool render_once(/' "$file" >"$file.new"
    mv "$file.new" "$file"
    cat >>"$file" <<'C'

bool rm_render(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
               const rm_frame *frame, rm_error *error) {
    static _Thread_local unsigned calls;
    static _Thread_local rm_camera earlier;
    if (++calls % 10 == 5)
        earlier = view->camera;
    if (calls % 10 == 0) {
        rm_view extra = *view;
        extra.camera = earlier;
        render_once(renderer, scene, &extra, frame, NULL);
    }
    return render_once(renderer, scene, view, frame, error);
}
C
}

build() {
    cmake -S "$1" -B "$2" -G Ninja -DRAYMARK_PLAY=OFF >/dev/null
    cmake --build "$2" --target raymark-command raymark-bench raymark-compare >/dev/null
}

sample() { "$1" bench --sample 0.02 -- "$2" | awk '$1 == "sample" { print $3 }'; }

# Apart from the gate and its statistics: the median ratio of 101 pairs.
measure_slowdown() {
    local name
    for name in $("$base" bench --describe --filter "$filter" | awk '$1 == "sample" { print $4 }'); do
        [[ $name != baseline/* ]] || continue
        for _ in $(seq 101); do
            echo "$(sample "$base" "$name") $(sample "$slower" "$name")"
        done | awk '{ print 100 * ($2 / $1 - 1) }' | sort -g |
            awk -v name="$name" 'NR == 51 { printf "True slowdown of %s: %+.1f%%\n", name, $1 }'
    done
}

# trials NAME COUNT GATE_OPTIONS...
trials() {
    local i log verdict start=$SECONDS
    (($2 > 0)) || return 0
    for ((i = 1; i <= $2; i++)); do
        log=$work/logs/$1-$i.txt
        "$base" compare --base "$base" "${@:3}" >"$log" 2>&1 || true
        grep '^Verdict' "$log" >&2 || { cat "$log" >&2 && exit 1; }
    done
    printf '%s, %d trials in %d s:' "$1" "$2" $((SECONDS - start))
    for verdict in pass inconclusive regression; do
        printf ' %s %d' $verdict "$(cat "$work/logs/$1"-*.txt | grep -c "^Verdict: $verdict")"
    done
    echo
}

"$root/run" setup bench
rm -rf "$work/source" "$work/logs"
mkdir -p "$work/source" "$work/logs"
git -C "$root" ls-files -z | tar -C "$root" --null -T - -cf - | tar -C "$work/source" -xf -
add_extra_frames "$work/source"
build "$root" "$work/base"
build "$work/source" "$work/slower"

((slower_trials == 0)) || measure_slowdown
trials same "$same_trials" --head "$base" --filter "$filter"
trials slower "$slower_trials" --head "$slower" --filter "$filter"
trials unfiltered "$unfiltered_trials" --head "$base"
