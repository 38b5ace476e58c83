#!/usr/bin/env bash
# Prints the table in docs/score.md: what each scored workload reads from beyond a last-level cache
# of 512 KiB and of 1 MiB, as cachegrind simulates them. Usage: cache_traffic.sh [BIN_FOLDER]
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
bench=${1:-$root/build/bin}/raymark-bench
"$root/run" setup valgrind
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# misses NAME KIB STEPS: the last-level misses of a process that runs so many steps.
misses() {
    printf 'open 0 %s\nsteps 0 %d 0\nclose\n' "$1" "$3" |
        valgrind -q --tool=cachegrind --cache-sim=yes --I1=32768,8,64 --D1=32768,8,64 \
            --LL=$(($2 * 1024)),8,64 --cachegrind-out-file="$scratch/out" "$bench" --serve --threads 1 \
            >"$scratch/replies" 2>"$scratch/errors"
    [[ $(grep -c '^done' "$scratch/replies") == 4 ]] || { cat "$scratch"/{replies,errors} >&2 && exit 1; }
    # The events are Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw.
    awk '/^summary:/ { print $4 + $7 + $10 }' "$scratch/out"
}

echo '| Workload | Time | Misses a frame, 512 KiB | 128 threads | Misses a frame, 1 MiB | 128 threads |'
echo '|---|--:|--:|--:|--:|--:|'
for name in $("$bench" --list --filter '^score/all/'); do
    ns=$("$bench" --threads 1 --sample 0.1 "$name" | cut -d' ' -f3)
    printf '| %s | %s µs |' "${name##*/}" "$(awk "BEGIN { printf \"%.1f\", $ns / 1000 }")"
    # A run with four passes fewer has the same set-up, which the difference leaves out.
    pass=$(printf 'open 0 %s\n' "$name" | "$bench" --serve --threads 1 | awk 'END { print $3 }')
    for kib in 512 1024; do
        short=$(misses "$name" $kib $((2 * pass)))
        long=$(misses "$name" $kib $((6 * pass)))
        awk "BEGIN { lines = ($long - $short) / (4 * $pass); if (lines < 0) lines = 0
                     printf \" %.1f | %.1f GB/s |\", lines, 128 * 64 * lines / $ns }"
    done
    echo
done
