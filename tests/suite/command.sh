#!/usr/bin/env bash
# `raymark bench` as people meet it. Usage: command.sh RAYMARK
. "$(dirname "$0")/../common.sh"

raymark=$1
command=("$raymark" bench)
mkdir "it's temporary"
export TMPDIR="$scratch/it's temporary"

cpus() {
    "$raymark" bench --list --filter '^pool/dispatch/' | sed -n '$s|.*/||p'
}

expect 0 frame/pillars/4096 --list
expect 0 dda/maze/16 --list --filter '^dda/maze/16$'
[ "$(cat out)" = dda/maze/16 ] || fail "--list printed more than --filter matches"
expect 1 "no benchmark matches 'nothing'" --filter nothing
expect 2 "regular expression" --filter '('
expect 2 "use --filter" frame/maze/16
expect 1 "missing/result.json" -o missing/result.json

# A benchmark brings its baseline and its target along, and a filtered run has no score.
expect 0 "Saved ./raymark-" --quick --verbose --filter '^dda/maze/16$' --label 'my "laptop"'
holds out baseline/plain-dda/maze/16
holds out "Targets, worst first"
holds out 'my "laptop"'
! grep -qi score out || fail "a filtered run has a score"
"$raymark" compare raymark-*.json >out
holds out dda/maze/16

if command -v hyperfine >/dev/null; then
    expect 0 process/render --quick --filter 'process/render' -o processes.json
fi
PATH=/nowhere "$raymark" bench --filter 'process/start-up|memory/maze/16' -o bare.json >out 2>err
holds out "hyperfine is not installed, so these were left out: process/start-up"
holds out "MiB"
! grep -q memory/ err || fail "the log names each process"
"$raymark" compare bare.json --verbose >out
holds out "× allowed"

# interrupt_in ROUND OPTION...
interrupt_in() {
    : >err
    "$raymark" bench "${@:2}" >out 2>err &
    local running=$!
    until grep -q "Round $1" err || ! kill -0 $running; do sleep 0.02; done
    kill -TERM $running
    ! wait $running || fail "an interrupted run succeeded"
}

# The peak of memory is the command's own, however many other rows the suite holds.
interrupt_in 1 --filter 'memory/maze/16|^(dda|parse|frame|trace|score)/' -o many.json
peak_of() { sed -n 's/.*"peak_bytes": \([0-9]*\).*/\1/p' "$1"; }
(($(peak_of many.partial.json) < $(peak_of bare.json) + 1500000)) || fail "the suite's own memory was counted"

# Stand-ins for other versions of hyperfine: pretend VERSION SCRIPT. The script gets the export's path.
pretend() {
    mkdir -p "hyperfine-$1"
    cat >"hyperfine-$1/hyperfine" <<TEXT
#!/bin/sh
[ "\$1" != --version ] || { echo "hyperfine $1" && exit; }
options="\$*"
while [ "\$1" != --export-json ]; do shift; done
$2 >"\$2"
TEXT
    chmod +x "hyperfine-$1/hyperfine"
    PATH="$PWD/hyperfine-$1:$PATH" expect 0 "$3" --quick --filter 'process/start-up|^dda/maze/16$' -o stand-in.json
    holds out dda/maze/16
}
# shellcheck disable=SC2016 # for the stand-in to expand
pretend 1.12.0 'case $options in *--shell=none*) exit 1 ;; esac; echo "{\"results\": [{\"times\": [0.125]}]}"' '125 ms'
pretend 2.0.0 'echo "{\"results\": [{\"measurements\": [{\"time_wall_clock\": {\"value\": 0.25, \"unit\": \"second\"}}]}]}"' '250 ms'
pretend 3.0.0 'echo "{}"' 'hyperfine exported no times, so these were left out'
pretend 4.0.0 'exit 7' 'status 7, so these were left out'

[ "$(cpus)" -lt 2 ] ||
    expect 0 'Any frame on two threads' --quick --two-threads --filter '^frame/size/320x200' -o pairs.json

printf '111\n1N1\n111\n' >bare.cub
expect 1 "--lenient" --scene bare.cub
expect 1 "also an input" --scene bare.cub --lenient -o bare.cub
expect 1 bare.cub --filter '^dda/maze/16$' -o bare.cub
! grep -q Round err || fail "a map was not refused as the output before any work"
holds bare.cub 1N1
expect 0 scene/dda --scene bare.cub --lenient --quick --filter scene/dda -o scene.json

# A comparison has results' setups in it, but is not a result.
"$raymark" compare scene.json --format json >comparison.json
expect 1 'another kind of file' --quick --filter '^pool/dispatch/1$' -o comparison.json
holds comparison.json '"figures"'

# Runs that start in the same second each get a file.
mkdir together
for _ in 1 2 3; do
    (cd together && "$raymark" bench --quick --filter '^pool/dispatch/1$' >/dev/null 2>&1) &
done
wait
[ "$(find together -name '*.json' -size +0 | wc -l)" -eq 3 ] || fail "two runs saved under one name"

# An interrupted run keeps its samples under a name of its own, and leaves an older file alone.
cp scene.json kept.json
interrupt_in 2 --filter '^dda/maze/(16|64)$' -o kept.json
cmp -s scene.json kept.json || fail "an interrupted run replaced an older file"
holds kept.partial.json '"partial"'
! grep -q Error err || fail "an interrupted run reported an error"

[ -z "$(ls "$TMPDIR")" ] || fail "temporary files were left behind"
