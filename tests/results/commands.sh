#!/usr/bin/env bash
# compare and report, as a user runs them. Usage: commands.sh RAYMARK
. "$(dirname "$0")/../common.sh"

command=("$1")

cp "$tests_dir/results/data/schema-1.json" a.json
sed 's/50000\.0/25000.0/g; s/0123456789ab/ba9876543210/' a.json >b.json
head -c 500 a.json >cut.json
echo '{"context": {}, "benchmarks": []}' >foreign.json
sed 's/_threads*": {/_other": {/' a.json >unscored.json
mkfifo pipe.json

expect 0 '2.00 × fill' compare a.json
printed 'noisy: samples disagree widely'
printed 'Score of workload 1'
expect 0 '2.00× (2.00–2.00)' compare a.json b.json
printed 'ba9876543210'
[[ $(head -n 1 both) == 'More than the CPU'* ]] || fail 'the other commit was not said first'
expect 0 '| frame/maze/16 |' compare a.json b.json --format markdown
expect 0 ',paired,ns,25000,25000,25000,2,2,2' compare a.json b.json --format csv
expect 0 '"differences": [' compare a.json b.json --format json
expect 0 '"unit": "ns"' compare a.json --format action
expect 0 'No scores' compare unscored.json unscored.json --verbose
printed '(2) Fixture'
expect 0 frame/maze/16 compare a.json b.json --filter maze --format csv
! grep -q 'baseline/\|score/' both || fail '--filter left other rows in'
expect 1 'No benchmark' compare a.json --filter nothing
expect 2 'regular expression' compare a.json --filter '('
sed 's/"Fixture"/"::error::boom"/; s|"frame/maze/16"|"::error::row"|' a.json >boom.json
for arguments in '' --verbose b.json 'b.json --verbose' 'b.json --format markdown' 'b.json --format csv'; do
    # shellcheck disable=SC2086 # several words
    expect 0 'error::boom' compare boom.json $arguments
    ! grep -q '^ *::' both || fail 'a label starts a line'
done
expect 1 'cut short' compare a.json cut.json
expect 1 'not a result file' compare foreign.json
expect 1 'pipe.json' compare pipe.json
expect 2 'give result files' compare
expect 2 'one result file' compare a.json b.json --format action

expect 0 '<svg' report a.json b.json -o /dev/stdout
echo '<!DOCTYPE html><title>raymark older' >page.html
expect 1 'cut short' report cut.json -o page.html
[[ $(cat page.html) == *older ]] || fail 'a failed report damaged the older one'
expect 1 'also an input' report a.json -o ./a.json
cp a.json c.json
expect 1 'c.json' report -o c.json a.json b.json
cmp a.json c.json || fail 'a report replaced a result'
expect 1 'missing/page.html' report a.json -o missing/page.html
expect 2 'REPORT.html' report a.json
