#!/usr/bin/env bash
# Google Benchmark's own compare.py reads our export, and finds a known change. Usage: gbench.sh RAYMARK
. "$(dirname "$0")/../common.sh"

tool=/usr/share/benchmark/compare.py
[[ -e $tool ]] || { echo "skipped: ./run setup gbench installs $tool" && exit 77; }
released=$tests_dir/released/3308bee/result.json

"$1" compare "$released" --filter '^frame/maze/16$|single_thread' --format gbench >before.json
awk '/"(real|cpu)_time"/ { $2 = sprintf("%.4f,", 2 * $2) } 1' before.json >after.json
/usr/bin/python3 "$tool" --no-color benchmarks before.json after.json >out
matches out '^frame/maze/16 +\+1\.0000 +\+1\.0000'
matches out '^score/single_thread +\+1\.0000'
matches out '^frame/maze/16_pvalue +0\.0000 .*17 vs 17'
