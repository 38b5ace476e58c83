#!/usr/bin/env bash
# The score as people meet it. Usage: score.sh RAYMARK short|long
. "$(dirname "$0")/../common.sh"

raymark=$1
command=("$raymark")
loops=()
trap 'kill ${loops[@]+"${loops[@]}"} 2>/dev/null || true; rm -rf "$scratch"' EXIT

last_cpu() { taskset -cp $$ | sed 's/.*[ ,-]//'; }

# CPU 1 is described as a faster kind of core than CPU 0.
hybrid() {
    "$raymark" bench --list --cpus 0-1 --threads 2 >/dev/null 2>&1 || return 0
    sed 's|</topology>|<cpukind cpuset="0x1" forced_efficiency="0"><info name="CoreType" value="Small"/></cpukind>\
<cpukind cpuset="0x2" forced_efficiency="1"><info name="CoreType" value="Big"/></cpukind>&|' \
        "$tests_dir/results/data/two-l3.xml" >hybrid.xml
    HWLOC_THISSYSTEM=1 HWLOC_XMLFILE=hybrid.xml \
        expect 0 '1 Small' bench --quick --verbose --cpus 0-1 --filter '^score/kind/' -o hybrid.json
    matches out '^1 Small +[0-9]'
    holds out 'L3 96 MiB + 32 MiB'
}

short() {
    expect 2 'isa must be one of' score --isa mmx
    expect 2 duration score --duration 0
    echo 'a map' >my.cub
    expect 1 my.cub score -o my.cub
    matches my.cub 'a map'

    expect 0 Points bench --quick --filter '^score/single/' -o single.json
    matches out '^1 thread, [a-z0-9.]+ +[0-9]'
    matches single.json '"per_ghz"'
    expect 0 'A frame of the light workload' report single.json -o /dev/stdout
    expect 0 score/all/walls bench --list --filter '^score/' --isa scalar --threads 1
    ! grep -q score/isa/ out || fail "scalar has narrower instruction sets"

    # A narrower ISA and a single thread are named wherever the score is.
    expect 0 'All (1), scalar' bench --quick --filter '^score/(single|all)/[a-z]+$' --isa scalar --threads 1 \
        -o narrow.json
    expect 0 ISA compare single.json narrow.json
    matches out '^2 .* [0-9]+ +scalar '

    hybrid

    # One busy loop on the only CPU must take time from the benchmark.
    command -v taskset >/dev/null || return 0
    local cpu
    cpu=$(last_cpu)
    expect 1 'lower --threads' score --cpus "$cpu" --threads 2
    taskset -c "$cpu" sh -c 'while :; do :; done' &
    loops+=($!)
    for filter in '^score/all/walls' '^frame/size/320x200'; do
        expect 0 disturbed bench --quick --cpus "$cpu" --filter "$filter" -o busy.json
        matches out 'Marked .*disturbed'
        matches busy.json "\"cpu_list\": \"$cpu\""
    done
}

# start_timeline RESULT: starts a sustained run, and returns once its first second is recorded.
start_timeline() {
    : >err
    "$raymark" score --duration 60 -o "$1" >out 2>err &
    running=$!
    until grep -q 'points at' err || ! kill -0 $running; do sleep 0.1; done
}

long() {
    expect 0 'Saved whole.json' score --label '::error::boom' --duration 2 -o whole.json
    [ "$(wc -l <out)" -le 24 ] || fail "more than 24 lines"
    matches out '^Sustained .* over 2 s'
    matches whole.json '"all_threads": \{'
    ! grep -q '^ *::' out err || fail "the label starts a line"
    expect 0 'Clock under sustained load' report whole.json -o /dev/stdout

    # An interrupt keeps the score and the seconds so far.
    start_timeline cut.json
    kill -TERM "$running"
    ! wait "$running" || fail "an interrupted run succeeded"
    matches out '^Sustained'
    holds cut.partial.json '"timeline"'

    # So does a change of CPUs, which ends the run at once.
    command -v taskset >/dev/null && [ "$(nproc)" -gt 1 ] || return 0
    start_timeline moved.json
    local moved_at=$SECONDS
    taskset -pc "$(last_cpu)" "$running" >/dev/null
    ! wait "$running" || fail "a run whose CPUs changed succeeded"
    ((SECONDS - moved_at < 20)) || fail "it ran on after its CPUs changed"
    holds err 'the usable CPUs changed'
    holds moved.partial.json '"timeline"'
}

"$2"
