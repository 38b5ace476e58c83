#!/usr/bin/env bash
# compare and report, as a user runs them. Usage: commands.sh RAYMARK
set -euo pipefail

raymark=$1
fixture=$(cd "$(dirname "$0")" && pwd)/data/schema-1.json
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    cat out >&2
    exit 1
}

printed() { grep -qF -- "$1" out || fail "'$1' was not printed"; }

# expect STATUS TEXT ARGS...
expect() {
    local status=0
    "$raymark" "${@:3}" >out 2>&1 || status=$?
    [[ $status == "$1" ]] || fail "raymark ${*:3} exited with $status"
    printed "$2"
}

cp "$fixture" a.json
sed 's/50000\.0/25000.0/g; s/0123456789ab/ba9876543210/' a.json >b.json
head -c 500 a.json >cut.json
echo '{"context": {}, "benchmarks": []}' >foreign.json
sed 's/_threads*": {/_other": {/' a.json >unscored.json
mkfifo pipe.json

expect 0 '2.00 × fill' compare a.json
printed 'Summary of Fixture [noisy, quick]'
printed 'samples disagree widely'
sed 's/"samples_ns": \[50000.0, 50000.0/"samples_ns": [100000, 100000/' a.json >samples.json
expect 0 '4.00 × fill' compare samples.json
printed 'Fixture [noisy, quick, edited]'
sed 's/"value": 10000.0/"value": 99999/' a.json >score.json
expect 0 '10,000' compare score.json
printed 'edited]'
expect 0 '2.00× (2.00–2.00)' compare a.json b.json
printed '(2) Fixture'
[[ $(head -n 1 out) == 'More than the CPU'* ]] || fail 'the other commit was not said first'
expect 0 '| frame/maze/16 |' compare a.json b.json --format markdown
expect 0 ',paired,ns,25000,25000,25000,2,2,2' compare a.json b.json --format csv
expect 0 '"differences": [' compare a.json b.json --format json
expect 0 '"unit": "ns"' compare a.json --format action
expect 0 'No scores' compare unscored.json unscored.json
expect 1 'cut short' compare a.json cut.json
expect 1 'not a result file' compare foreign.json
expect 1 'pipe.json' compare pipe.json
expect 2 'give result files' compare
expect 2 'one result file' compare a.json b.json --format action

expect 0 '<svg' report a.json b.json -o /dev/stdout
echo older >page.html
expect 1 'cut short' report cut.json -o page.html
[[ $(cat page.html) == older ]] || fail 'a failed report damaged the older one'
expect 1 'also an input' report a.json -o ./a.json
expect 1 'missing/page.html' report a.json -o missing/page.html
expect 2 'REPORT.html' report a.json
