#!/usr/bin/env bash
# The docs' tables and the score's constants come from a result file. Usage: publish.sh RAYMARK_PUBLISH
set -euo pipefail

result=$(cd "$(dirname "$0")" && pwd)/data/schema-2.json
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" && cat page.md && exit 1
}

printf '%s\n' before '<!-- generated: rows ^frame/ -->' stale '<!-- end -->' after >page.md
"$1" tables "$result" page.md
grep -qF '| frame/threads/2 | 50.0 µs |' page.md || fail 'the table is missing'
[[ $(grep -cE 'before|after' page.md) == 2 ]] || fail 'the prose was changed'
! grep -qE 'stale|score/' page.md || fail 'other rows are in the table'
cp page.md once.md
"$1" tables "$result" page.md
cmp once.md page.md || fail 'a second run changed the page'

echo '<!-- generated: rows ^nothing -->'$'\n''<!-- end -->' | tee -a once.md >>page.md
! "$1" tables "$result" page.md || fail 'an empty table was accepted'
! "$1" calibrate "$result" page.md || fail 'a marked run was accepted for calibrating'
cmp once.md page.md || fail 'a failure changed the page'
