#!/usr/bin/env bash
# The docs' tables and the score's constants come from a result file. Usage: publish.sh RAYMARK_PUBLISH
. "$(dirname "$0")/../common.sh"

result=$tests_dir/results/data/schema-2.json

printf '%s\n' before '<!-- generated: rows ^frame/ -->' stale '<!-- end -->' after >page.md
"$1" tables "$result" page.md
holds page.md '| frame/threads/2 | 50.0 µs |'
[[ $(grep -cE 'before|after' page.md) == 2 ]] || fail 'the prose was changed'
! grep -qE 'stale|score/' page.md || fail 'other rows are in the table'
cp page.md once.md
"$1" tables "$result" page.md
cmp once.md page.md || fail 'a second run changed the page'

echo '<!-- generated: rows ^nothing -->'$'\n''<!-- end -->' | tee -a once.md >>page.md
! "$1" tables "$result" page.md || fail 'an empty table was accepted'
! "$1" calibrate "$result" page.md || fail 'a marked run was accepted for calibrating'
cmp once.md page.md || fail 'a failure changed the page'
