#!/usr/bin/env bash
# The man page, docs/commands.md and completion know every command and option that --help does.
. "$(dirname "$0")/common.sh"

man_page=$(sed 's/\\-/-/g' "$source_dir/packaging/raymark.1.in")
manual=$(<"$source_dir/docs/commands.md")

expect 0 --help
commands=$(sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p' <<<"$out")
for command in $commands; do
    # This build may lack a sibling.
    help=$("${raymark[@]}" "$command" --help 2>/dev/null) || continue
    for word in "raymark $command" $(grep -oE -- '--[a-z][a-z-]+' <<<"$help"); do
        [[ $man_page == *"$word"* ]] || fail "the man page lacks $word of $command"
        [[ $manual == *"$word"* ]] || fail "docs/commands.md lacks $word of $command"
    done
done

# bash-completion itself needs bash 4.
((BASH_VERSINFO[0] >= 4)) || exit 0
. "$source_dir/packaging/completion.bash"
program() { "${raymark[@]}" "$@"; }

# completes OFFERS WORD...: the last word is the one being typed.
completes() {
    COMP_WORDS=(program "${@:2}")
    COMP_CWORD=$(($# - 1))
    _raymark program "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}" || true
    same "$(printf '%s\n' "${COMPREPLY[@]}" | sort | paste -sd, -)" "$1"
}
touch 'r two.CUB' readme.txt
completes render,report re
completes --size,--supersample render --s
completes avx2,avx512 render --isa av
completes march timedemo --caster = m
completes '' render --threads ''
completes showcase,station play s
completes pillars gen p
completes 'r two.CUB,room.cub' check --lenient r
