#!/usr/bin/env bash
# Counts the gate's catches and false alarms, with no filter. Linux only; see docs/gate.md.
#
# Usage: tests/gate/trials.sh [--build | --report] [SECONDS]
#
# It works on a copy of the source in build-trials/, and keeps every step's result there. So it can
# be run in parts: it starts no step after SECONDS, exits with 3, and goes on the next time. With
# --build it stops, with status 0, before the next step that needs a quiet machine. Remove the folder
# to start again.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$root/build-trials
mode=${1-}
[[ $mode == --* ]] && shift || mode=
limit=${1:-1000000}
base=$work/bin/base/raymark

# What may be slowed: every kernel, and those of these stages that there are.
stages='rm_cast_things rm_cast_objects rm_top_down_draw rm_overlay_hud rm_overlay_minimap rm_cub_read
        meet_surfaces sample_lamps rm_reach_from rm_world_index rm_xpm_decode rm_frame_save'
everything='rm_render rm_cast_beam rm_read_scene_file rm_read_scene_outline rm_image_decode'
kernel_count=10 least_share=0.3
one_benchmark=frame/maze/256

# step builds|times FILE COMMAND...: runs the command into the file, unless that has been done.
step() {
    [[ ! -e $2 ]] || return 0
    [[ $mode != --build || $1 == builds ]] || exit 0
    ((SECONDS < limit)) || exit 3
    echo "trials: $2" >&2
    mkdir -p "$(dirname "$2")"
    "${@:3}" >"$2.part"
    mv "$2.part" "$2"
}

copy_source() {
    mkdir -p "$1"
    git -C "$root" ls-files -z | tar -C "$root" --null -T - -cf - | tar -C "$1" -xf -
}

copy_sources() {
    "$root/run" setup bench
    copy_source original
    copy_source edited
    git -C "$root" describe --always --dirty
}

# build SOURCE NAME [C_FLAGS]
build() {
    cmake -S "$1" -B "$1-build" -G Ninja -DRAYMARK_PLAY=OFF "-DCMAKE_C_FLAGS=${3-}" >/dev/null
    cmake --build "$1-build" --target raymark-command raymark-bench raymark-compare >&2
    mkdir -p bin
    cp -r "$1-build/bin" "bin/$2"
}

# A regular expression for the first line of a function's definition, wherever that is.
definition_of() {
    local name="RM_KERNEL[(]$1[)]"
    grep -rqE "$name" --include='*.c' original/engine || name=$1
    echo "^[a-z].*[ *]${name}[(]"
}

files_defining() {
    grep -rlE "$(definition_of "$1")[^;]*$" --include='*.c' original/engine original/bench || true
}

# insert FUNCTION STATEMENT: at the top of its body, in the edited copy.
insert() {
    local file
    for file in $(files_defining "$1"); do
        file=edited/${file#original/}
        awk -v definition="$(definition_of "$1")" -v statement="$2;" -v header="$work/original/tests/gate/slowed.h" '
            NR == 1 { print "#include \"" header "\"" }
            $0 ~ definition { in_head = 1 }
            in_head && /;$/ { in_head = 0 }
            { print }
            in_head && /\{$/ { print statement; in_head = 0 }' "$file" >"$file.new"
        mv "$file.new" "$file"
        echo "$file" >>edited.txt
    done
}

# build_slowed NAME FUNCTION...
build_slowed() {
    local file number=0
    touch edited.txt
    while read -r file; do
        cp "original/${file#edited/}" "$file"
    done <edited.txt
    : >edited.txt
    [[ $1 != survey ]] || insert fixture_sample SLOWED_SURVEY
    for function in "${@:2}"; do
        insert "$function" "SLOWED($((number++)))"
    done
    build edited "$1"
}

# The same source with 1,000 bytes of code that never runs at the top of each file, which moves every
# function as an unrelated change would.
build_moved() {
    mkdir -p moved
    cp -rp original/. moved
    echo '__asm__(".pushsection .text; .skip 1000; .popsection");' >padding.h
    build moved moved "-include $work/padding.h"
}

list_candidates() {
    grep -rhoE '^[a-z].*[ *]RM_KERNEL\([a-z0-9_]+\)\(' --include='*.c' original/engine |
        sed -E 's/.*RM_KERNEL\((.*)\)\(/\1/' | sort -u
    for function in $stages; do
        [[ -z $(files_defining "$function") ]] || echo "$function"
    done
}

# A line is FUNCTION BENCHMARK SHARE, for the benchmark that spends the largest share of its time in
# that function. It is any of the suite's, gated by default or not.
survey() {
    bin/survey/raymark bench --list | grep -Ev '^(baseline|process|memory)/' |
        xargs bin/survey/raymark bench --sample 0.01 | awk '
            NR == FNR { functions[NR - 1] = $1 }
            $1 == "share" { shares[$2] = $3 }
            $1 == "sample" {
                for (i in shares)
                    if (shares[i] > most[i]) { most[i] = shares[i]; hardest[i] = $4 }
                split("", shares)
            }
            END { for (i in hardest) print functions[i], hardest[i], (most[i] < 1 ? most[i] : 1) }
        ' candidates.txt - | sort
}

# Evenly from those that are a good part of some benchmark. The rest would have to be many times slower.
choose_kernels() {
    awk -v wanted=$kernel_count -v least=$least_share '
        $3 >= least { lines[count++] = $0 }
        END {
            for (i = 0; i < wanted; i++)
                print lines[int(i * count / wanted)]
            exit count < wanted
        }' survey.txt
}

sample() { "$1" bench --sample 0.02 "$2" | cut -d' ' -f3; }

# true_slowdown BUILD BENCHMARK FRACTION, in percent. It shares nothing with the gate's method: it is
# the median ratio of whole passes, each in a fresh process.
true_slowdown() {
    local pair end=$((SECONDS + 5))
    for ((pair = 0; pair < 41 && (pair < 11 || SECONDS < end); pair++)); do
        echo "$(sample "$base" "$2") $(SLOWED_FRACTION=$3 sample "bin/$1/raymark" "$2")"
    done | awk '{ print 100 * ($2 / $1 - 1) }' | sort -g |
        awk '{ values[NR] = $1 } END { printf "%.1f\n", values[int((NR + 1) / 2)] }'
}

calculate() { awk "BEGIN { print ($1) }"; }

# calibrate BUILD BENCHMARK SHARE PERCENT: prints a fraction that slows it so, and the true slowdown.
calibrate() {
    local attempt measured fraction
    fraction=$(calculate "$4 / 100 / $3")
    for attempt in 1 2 3 4 5; do
        measured=$(true_slowdown "$1" "$2" "$fraction")
        [[ $attempt != 5 && $(calculate "($measured / $4 - 1) ^ 2 > 0.15 ^ 2") == 1 ]] || break
        fraction=$(calculate "$fraction * ($measured > $4 / 2 ? $4 / $measured : 2)")
    done
    echo "$fraction $measured"
}

# gate idle|busy BUILD FRACTION OPTIONS...: the gate's output, then its status and whole time.
gate() {
    local status=0 loop='' start=$EPOCHREALTIME
    if [[ $1 == busy ]]; then
        timeout 300 sh -c 'while :; do :; done' &
        loop=$!
    fi
    SLOWED_FRACTION=$3 "$base" compare --base "$base" --head "$work/bin/$2/raymark" "${@:4}" 2>&1 || status=$?
    [[ -z $loop ]] || kill "$loop"
    echo "status $status $(calculate "$EPOCHREALTIME - $start")"
}

# trial LINE NUMBER idle|busy BUILD CALIBRATION OPTIONS...
trial() {
    local fraction=0
    [[ $5 == none ]] || read -r fraction _ <"calibrations/$5"
    step times "logs/$1, $3/$2" gate "$3" "$4" "$fraction" "${@:6}"
}

run_round() {
    local round=$1 kernel benchmark share percent machine
    read -r kernel benchmark share < <(sed -n "${round}p" kernels.txt)
    for percent in 25 10; do
        step times "calibrations/$kernel-$percent" calibrate "$kernel" "$benchmark" "$share" $percent
    done
    for machine in idle busy; do
        trial 'Everything 2x' "$round" $machine everything everything-100
        trial 'One kernel 25%' "$kernel" $machine "$kernel" "$kernel-25"
        trial Unchanged "$round" $machine unchanged none
    done
    trial 'One kernel 10%' "$kernel" idle "$kernel" "$kernel-10"
    trial Unchanged $((round + kernel_count)) idle unchanged none

    local one=(--filter "^$one_benchmark\$" --threshold)
    trial 'Threshold 1, 3%' "$round" idle everything everything-3 "${one[@]}" 1
    for repeat in 1 2 3 4 5; do
        trial 'Threshold 1, unchanged' "$round-$repeat" idle unchanged none "${one[@]}" 1
    done
}

find_limits() {
    local round percent
    step builds built/moved build_moved
    for round in 1 2 3 4 5; do
        ((round > 3)) || trial 'Code moved' $round idle moved none
        for percent in 1 0.5; do
            step times calibrations/everything-$percent calibrate everything $one_benchmark 1 $percent
            trial "Threshold 0.1, $percent%" $round idle everything everything-$percent \
                --filter "^$one_benchmark\$" --threshold 0.1 --max-time 10
        done
    done
}

run_all() {
    local kernel percent candidates
    step builds commit.txt copy_sources
    step builds built/base build original base
    step builds built/unchanged build edited unchanged
    step builds candidates.txt list_candidates
    mapfile -t candidates <candidates.txt
    step builds built/survey build_slowed survey "${candidates[@]}"
    # shellcheck disable=SC2086 # a word for each function
    step builds built/everything build_slowed everything $everything
    step times survey.txt survey
    step builds kernels.txt choose_kernels
    while read -r kernel _; do
        step builds "built/$kernel" build_slowed "$kernel" "$kernel" </dev/null
    done <kernels.txt
    for percent in 100 3; do
        step times calibrations/everything-$percent calibrate everything $one_benchmark 1 $percent
    done
    for round in $(seq $kernel_count); do
        run_round "$round"
    done
    find_limits
}

report() {
    local line kernel benchmark
    echo "Commit $(cat commit.txt). Errors count apart from regressions."
    printf '%-30s %6s %10s %4s %12s %10s %5s %9s %9s\n' Trial Trials regression pass inconclusive \
        incomplete error Median Longest
    for line in logs/*; do
        find "$line" -type f ! -name '*.part' -exec awk '
            FNR == 1 { verdict = "error" }
            $1 == "Verdict:" { verdict = $2; sub(",", "", verdict) }
            $1 == "status" { print $3, verdict }' {} + | sort -g | awk -v line="${line#logs/}" '
            { seconds[NR] = $1; count[$2]++ }
            END {
                printf "%-30s %6d %10d %4d %12d %10d %5d %7.1f s %7.1f s\n", line, NR,
                    count["regression"], count["pass"], count["inconclusive"], count["incomplete"],
                    count["error"], seconds[int((NR + 1) / 2)], seconds[NR]
            }'
    done
    echo $'\nTrue slowdowns, in percent:'
    echo "everything, on $one_benchmark: $(cut -d' ' -f2 calibrations/everything-{100,3,1,0.5} 2>/dev/null | xargs)"
    while read -r kernel benchmark _; do
        [[ ! -e calibrations/$kernel-10 ]] ||
            echo "$kernel, on $benchmark: $(cut -d' ' -f2 calibrations/"$kernel"-{25,10} | xargs)"
    done <kernels.txt
}

mkdir -p "$work"
cd "$work"
[[ $mode == --report ]] || run_all
report
