#!/usr/bin/env bash
# The work of ../action.yml, whose inputs are in LABEL, COMMAND and OPTIONS.
set -euo pipefail
run=$(dirname "${BASH_SOURCE[0]}")/../run

case $COMMAND in
score | bench) ;;
*) echo "raymark: the action's command must be score or bench" >&2 && exit 2 ;;
esac
# An artifact's name may not have a slash, a colon, a quote or several other characters.
name=raymark-${LABEL//[^A-Za-z0-9._-]/-}
result=$(mktemp -d "$RUNNER_TEMP/raymark.XXXXXX")/$name.json
read -ra words <<<"${OPTIONS//$'\n'/ }"

status=0
"$run" "$COMMAND" --label "$LABEL" -o "$result" ${words[@]+"${words[@]}"} || status=$?
# A run that fails saves what it measured under another name, and that is kept too.
[[ -s $result ]] || result=${result%.json}.partial.json
if [[ -s $result ]]; then
    printf 'name=%s\nresult=%s\n' "$name" "$result" >>"$GITHUB_OUTPUT"
    "$run" compare "$result" --format markdown >>"$GITHUB_STEP_SUMMARY"
fi
exit $status
