#!/usr/bin/env bash
# compare, the gate and report, as a user runs them. Usage: commands.sh RAYMARK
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

# A stand-in for a build, whose one benchmark always takes the same time: pretend NAME WORK NS
pretend() {
    cat >"$1" <<TEXT
#!/bin/sh
echo "raymark-samples 1 commit-of-$1"
case "\$*" in *nothing*) exit ;; esac
echo "sample $2 $3 frame/one"
echo "sample 1 $3 baseline/fill"
TEXT
    chmod +x "$1"
}
pretend base 1 100
pretend slow 1 110
pretend other 2 500
printf '#!/bin/sh\necho hello\n' >stranger
chmod +x stranger

expect 1 'Verdict: regression' compare --base ./base --head ./slow
printed commit-of-base
printed commit-of-slow
printed '+10.0%'
expect 0 'Verdict: pass' compare --base ./slow --head ./base
printed '1 of 1 benchmarks'
expect 0 '| frame/one | pass |' compare --base ./base --head ./slow --threshold 15 --format markdown
expect 0 'Verdict: inconclusive' compare --base ./base --head ./other
printed 'frame/one: its work changed'
expect 1 'matches no benchmark' compare --base ./base --head ./slow --filter nothing
expect 1 'in the head build' compare --base ./base --head ./stranger
expect 1 'in the base build' compare --base ./missing --head ./base
PATH=$PWD:$PATH
mkdir elsewhere
cd elsewhere
expect 1 'Verdict: regression' compare --base base --head slow
cd ..

# A build that hangs, inside a wrapper script, is stopped with the wrapper when time runs out.
# If it lived on it would hold the pipe open.
cat >hangs <<'TEXT'
#!/bin/sh
case "$*" in *--describe*) exec ./base ;; esac
sleep 600
TEXT
chmod +x hangs
"$raymark" compare --base base --head hangs --max-time 2 2>&1 | cat >out
printed 'Time ran out while the head build'
printed 'Verdict: inconclusive'
expect 2 'both --base and --head' compare --base ./base
expect 2 'result files' compare a.json --threshold 3
expect 2 'threshold' compare --base ./base --head ./slow --threshold nan
expect 2 'regular expression' compare --base ./base --head ./slow --filter '('
