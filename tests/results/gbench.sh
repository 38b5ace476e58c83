#!/usr/bin/env bash
# Google Benchmark's own compare.py reads our export, and finds a known change. Usage: gbench.sh RAYMARK
set -euo pipefail

tool=/usr/share/benchmark/compare.py
[[ -e $tool ]] || { echo "skipped: ./run setup gbench installs $tool" && exit 77; }
released=$(cd "$(dirname "$0")/.." && pwd)/released/3308bee/result.json
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$1" compare "$released" --filter '^frame/maze/16$|single_thread' --format gbench >before.json
awk '/"(real|cpu)_time"/ { $2 = sprintf("%.4f,", 2 * $2) } 1' before.json >after.json
/usr/bin/python3 "$tool" --no-color benchmarks before.json after.json >out
for expected in '^frame/maze/16 +\+1\.0000 +\+1\.0000' '^score/single_thread +\+1\.0000' \
    '^frame/maze/16_pvalue +0\.0000 .*17 vs 17'; do
    grep -Eq "$expected" out || { cat out && echo "FAILED: no line matches $expected" && exit 1; }
done
