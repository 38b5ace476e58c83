#!/usr/bin/env bash
# result.sh RAYMARK: each released result file still gives every figure that it gave on release.
set -euo pipefail

for result in "$(dirname "${BASH_SOURCE[0]}")"/*/result.json; do
    "$1" compare "$result" --format csv | sed 1d | cut -d, -f1,5-8 | diff "${result%/*}/figures.csv" -
done
