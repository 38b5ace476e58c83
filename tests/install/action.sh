#!/usr/bin/env bash
# action.sh ROOT: runs the command in action.yml as a runner would, from another folder.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
fail() { echo "FAILED: $*" >&2 && exit 1; }

step=$(sed -n 's/^ *run: //p' "$1/action.yml")
export GITHUB_ACTION_PATH=$1 RUNNER_TEMP=$work GITHUB_OUTPUT=$work/output GITHUB_STEP_SUMMARY=$work/summary

# shellcheck disable=SC2016 # a label is text, whatever it holds
LABEL='a/b: $(touch ran)' COMMAND=score OPTIONS='' bash -e -c "$step"
[[ ! -e ran ]] || fail "the label was run"
grep -qx 'name=raymark-a-b----touch-ran-' output || fail "the artifact's name: $(cat output)"
grep -q '"single_thread"' "$(sed -n 's/^result=//p' output)" || fail "the result has no score"
grep -q '^|.*touch ran' summary || fail "the summary has no table with the label"

rm output summary
LABEL=part COMMAND=bench OPTIONS='--quick --filter ^frame/floors$' bash -e -c "$step" >/dev/null
grep -q '"frame/floors"' "$(sed -n 's/^result=//p' output)" || fail "the options were not passed on"

rm output summary
! LABEL=bad COMMAND=score OPTIONS='--no-such-option' bash -e -c "$step" 2>/dev/null || fail "no failure"
[[ ! -e output && ! -e summary ]] || fail "a run that did not start has outputs"

# This stand-in for hyperfine times the first command, and interrupts the suite at the second.
mkdir stopping
cat >stopping/hyperfine <<'TEXT'
#!/bin/sh
[ "$1" != --version ] || { echo "hyperfine 1.15.0" && exit; }
mkdir "$0.called" 2>/dev/null || kill -INT $PPID
while [ "$1" != --export-json ]; do shift; done
echo '{"results": [{"times": [0.125]}]}' >"$2"
TEXT
chmod +x stopping/hyperfine
! PATH=$work/stopping:$PATH LABEL=stopped COMMAND=bench OPTIONS='--filter ^process/(start-up|check)' \
    bash -e -c "$step" >/dev/null || fail "a stopped run did not fail"
grep -qs '"partial"' "$(sed -n 's/^result=//p' output)" || fail "a stopped run's result was not kept"
