#!/usr/bin/env bash
# `./run gate`: builds a commit in a worktree that is kept for the next time, and gates build/ against
# it. Usage: against_commit.sh [BASE_REF] [GATE OPTIONS]
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
tree=$root/build/gate-base
incomplete=3
does_not_build="nothing was compared: the base does not build; name another"

say() { echo "run: $*" >&2; }
give_up() { say "$2" && exit "$1"; }

# A hook gets these from git, and they would point the base's commands at the user's own tree.
# shellcheck disable=SC2046 # a word for each variable
unset $(git rev-parse --local-env-vars)

# The remote's main can be ahead of the local one, or behind it. The later merge base is the nearer.
merge_base() {
    local branch tips=()
    for branch in main origin/main; do
        ! git -C "$root" rev-parse -q --verify "$branch" >/dev/null || tips+=("$branch")
    done
    ((${#tips[@]} > 0)) && git -C "$root" merge-base HEAD "${tips[@]}"
}

[[ " $* " != *" --help "* ]] || exec "$root/build/bin/raymark" compare --help
git -C "$root" rev-parse -q --verify HEAD >/dev/null ||
    give_up 1 "the gate needs a git checkout; for two builds, use ./run compare --base --head"
if [[ $# -gt 0 && $1 != -* ]]; then
    base=$(git -C "$root" rev-parse -q --verify "$1^{commit}") ||
        give_up 1 "'$1' is not a commit here; a shallow clone may need git fetch --unshallow"
    shift
else
    base=$(merge_base) || give_up 1 "HEAD has no merge base with main; name the base: ./run gate REF"
fi
git -C "$root" cat-file -e "$base:./bench/gate/against_commit.sh" 2>/dev/null ||
    give_up $incomplete "nothing was compared: ${base:0:12} is from before this gate; name a later base"

# One worktree serves every base, so only the files that differ are compiled again.
if [[ $(git -C "$tree" rev-parse --show-toplevel 2>/dev/null) -ef $tree ]]; then
    git -C "$tree" checkout -q --force --detach "$base"
else
    rm -rf "$tree"
    git -C "$root" worktree add -q --force --detach "$tree" "$base"
fi

# The base gets the head's compilers and flags, so that only the source differs.
settings=()
while IFS= read -r setting; do
    settings+=("-D$setting")
done < <(grep -E '^CMAKE_(BUILD_TYPE|INTERPROCEDURAL_OPTIMIZATION|(C|CXX)_(COMPILER|FLAGS[A-Z_]*)):' \
    "$root/build/CMakeCache.txt")
if [[ ! -e $tree/build/build.ninja || $(cat "$tree/build/settings" 2>/dev/null) != "${settings[*]}" ]]; then
    rm -rf "$tree/build"
    cmake -S "$tree" -B "$tree/build" -G Ninja --log-level=WARNING --no-warn-unused-cli \
        -DRAYMARK_PLAY=OFF "${settings[@]}" >&2 || give_up $incomplete "$does_not_build"
    echo "${settings[*]}" >"$tree/build/settings"
fi
say "building the base, ${base:0:12}"
cmake --build "$tree/build" --target raymark-command raymark-bench >&2 ||
    give_up $incomplete "$does_not_build"

exec "$root/build/bin/raymark" compare --base "$tree/build/bin/raymark" \
    --head "$root/build/bin/raymark" "$@"
