#!/usr/bin/env bash
# What can change under a running benchmark is noticed, and costs no sample that came before it.
# Usage: changes.sh RAYMARK [CASE...]
. "$(dirname "$0")/../common.sh"

running=
trap '[ -z "$running" ] || kill -KILL "$running"; rm -rf "$scratch"' EXIT
mkdir bin
cp "$1" "$1-bench" "$1-score" "$1-compare" bin
shift
export TMPDIR=$scratch

# Starts a run, and returns in its second round.
start() {
    rm -f result*.json
    : >out
    bin/raymark bench -o result.json "$@" >out 2>&1 &
    running=$!
    until grep -q 'Round 2' out; do
        kill -0 $running || fail 'it ended too soon'
        sleep 0.01
    done
}

finish() {
    status=0
    wait "$running" || status=$?
    running=
}

# stops_with CAUSE
stops_with() {
    finish
    [ $status = 1 ] || fail "the status is $status"
    holds out "$1"
    grep -qs samples_ns result.partial.json || fail 'the samples so far were not saved'
    [ ! -e result.json ] || fail 'it was saved as a whole run'
}

suite=(--filter '^dda/(maze|rooms)/(16|64)$')

write_texture() {
    printf '/* XPM */\nstatic char *t[] = {\n"1 1 1 1",\n"a c #%s",\n"a"};\n' "$1" >wall.new
    mv wall.new wall.xpm
}

# write_scene ROW
write_scene() {
    printf '%s wall.xpm\n' NO SO WE EA >room.new
    printf 'F 1,2,3\nC 4,5,6\n11111\n1N001\n%s\n11111\n' "$1" >>room.new
    mv room.new room.cub
}

start_on_scene() {
    write_texture FF0000
    write_scene 10001
    start --scene room.cub --filter 'scene/(dda|parse|first-frame)'
}

# The new program has the same commit, as a rebuild of a dirty tree has.
rebuilt_program() {
    cp bin/raymark-bench rebuilt
    echo >>rebuilt
    start "${suite[@]}"
    mv rebuilt bin/raymark-bench
    stops_with 'the program was rebuilt'
}

# After a partial rebuild, the sample processes are from another commit than `score` itself.
mixed_commits() {
    mv bin/raymark-bench bin/real-bench
    cat >bin/raymark-bench <<'TEXT'
#!/bin/sh
"$(dirname "$0")/real-bench" "$@" | { read -r _ && echo 'raymark-samples 2 0123456789ab' && cat; }
TEXT
    chmod +x bin/raymark-bench
    command=(bin/raymark score)
    expect 1 'is from 0123456789ab' -o mixed.json
    [[ ! -e mixed.json && ! -e mixed.partial.json ]] || fail 'samples of the other commit were saved'
    mv bin/real-bench bin/raymark-bench
}

saved_scene() {
    start_on_scene
    write_scene 10101
    stops_with 'the scene or one of its textures changed'
}

saved_texture() {
    start_on_scene
    write_texture 00FF00
    stops_with 'the scene or one of its textures changed'
}

changed_affinity() {
    command -v taskset >/dev/null && [ "$(nproc)" -gt 1 ] || return 0
    start "${suite[@]}"
    taskset -pc "$(taskset -pc $$ | sed 's/.*: //; s/[-,].*//')" "$running" >/dev/null
    stops_with 'the usable CPUs changed'
}

sample_process() { pgrep -P "$running"; }

killed_round() {
    start "${suite[@]}"
    # A process that has given its last sample may be killed unnoticed.
    while kill -0 "$running" 2>/dev/null && ! grep -q Error out; do
        kill -KILL "$(sample_process)" 2>/dev/null || true
        sleep 0.02
    done
    stops_with 'ended by a signal'
}

# The stop is twenty times as long as the sample, which must not show it.
stopped_sample() {
    local usual stopped
    usual=$(bin/raymark bench --sample 0.1 dda/maze/16 | awk '$1 == "sample" { print $3 }')
    bin/raymark bench --sample 0.1 dda/maze/16 >out &
    running=$!
    sleep 0.08
    kill -STOP "$running"
    sleep 2
    kill -CONT "$running"
    finish
    stopped=$(awk '$1 == "sample" { print $3 }' out)
    awk "BEGIN { exit !($stopped < 10 * $usual) }" || fail "a step took $stopped ns, and usually $usual"
}

# For longer than the whole of --quick's time limit.
stopped_run() {
    start --quick "${suite[@]}"
    kill -STOP "$running"
    sleep 40
    kill -CONT "$running"
    finish
    [ $status = 0 ] || fail "the status is $status"
    grep -q 'Round 4' out || fail 'stopped time counted against the rounds'
}

# For longer than the gate waits for a build that has hung, and than its --max-time.
stopped_gate() {
    : >out
    bin/raymark compare --base bin/raymark --head bin/raymark "${suite[@]}" --threshold 100 --max-time 64 >out 2>&1 &
    running=$!
    until grep -q undecided out; do sleep 0.01; done
    kill -STOP "$running"
    sleep 65
    kill -CONT "$running"
    finish
    [ $status = 0 ] || fail "the status is $status"
    grep -q 'after [1-5]\?[0-9]\.[0-9] s' out || fail 'stopped time counted'
}

[ $# -gt 0 ] || set -- rebuilt_program mixed_commits saved_scene saved_texture changed_affinity killed_round stopped_sample
for case; do
    echo "$case"
    "$case"
done
