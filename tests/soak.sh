#!/usr/bin/env bash
# The long tests. `./run soak` installs what they need, builds build/ and then runs this.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
seconds=300 maps='' parts=()

usage() {
    cat <<'TEXT'
Usage: ./run soak [PART...] [--seconds N] [--maps FOLDER]

Runs the long tests, by default all of them. A PART is one of:
  long                        the tests with ctest's label "long"
  maps                        renders a full turn of every scene that opens, under ASan and UBSan
  cub ber xpm replay result   a fuzzer, under ASan and UBSan

  --seconds N     for each fuzzer (default 300)
  --maps FOLDER   for "maps", in place of maps/. If it has an expected.tsv, with a heading and
                  then lines of FILE, a tab and "opens" or "refused", the verdicts must match.
TEXT
}

say() { echo "soak: $*" >&2; }
misused() { say "$*" && usage >&2 && exit 2; }

build_sanitized() {
    cmake -S "$root" --preset asan --log-level=WARNING >/dev/null
    cmake --build "$root/build-asan" --target raymark-command
}

build_fuzzers() {
    local sanitize='-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
    sanitize="$sanitize '-fsanitize-coverage-allowlist=$root/tests/fuzz/guided.txt'"
    cmake -S "$root" --preset asan -B "$root/build-fuzz" --log-level=WARNING -DRAYMARK_FUZZ=ON \
        -DRAYMARK_WERROR=OFF -DCMAKE_C_FLAGS_DEBUG="-O2 -gline-tables-only $sanitize" >/dev/null
    cmake --build "$root/build-fuzz" --target fuzzers
}

fuzz() {
    local folder=$root/build-fuzz/tests/fuzz log
    log=$folder/$1.log
    say "fuzzing $1 for $seconds s; the log is $log"
    if ! "$folder/fuzz.$1" -max_total_time="$seconds" -max_len=16384 -timeout=60 -entropic=0 \
        -dict="$root/tests/fuzz/words.dict" -artifact_prefix="$folder/$1-" \
        "$folder/corpus/$1" 2>"$log"; then
        tail -n 60 "$log" >&2
        return 1
    fi
    say "$1: $(tail -n 1 "$log")"
}

# Prints "opens", "refused" or, after the cause on stderr, "crashes".
turn() {
    local output status=0
    # Sanitizers end with status 1 by default, as a refusal does.
    output=$(ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 "$root/build-asan/bin/raymark" \
        timedemo --size 160x120 --frames 24 --turn 15 --threads 1 "$@" 2>&1) || status=$?
    case $status in
    0) echo opens ;;
    1) echo refused ;;
    *) echo "$output" >&2 && echo crashes ;;
    esac
}

expected_verdict() {
    [[ ! -e $maps/expected.tsv ]] ||
        FILE=$1 awk -F '\t' '{ sub(/\r$/, "") } $1 == ENVIRON["FILE"] { print $2 }' "$maps/expected.tsv"
}

check_maps() {
    local file verdict expected total=0 strict=0 lenient=0 wrong=0
    while IFS= read -r -d '' file; do
        file=${file#./} total=$((total + 1))
        verdict=$(turn "$maps/$file") expected=$(expected_verdict "$file")
        if [[ $verdict != "${expected:-$verdict}" ]]; then
            say "$file: $verdict, but expected.tsv says $expected"
            wrong=$((wrong + 1))
        fi
        [[ $verdict != opens ]] || strict=$((strict + 1))
        [[ $verdict != refused ]] || verdict=$(turn "$maps/$file" --lenient)
        [[ $verdict != opens ]] || lenient=$((lenient + 1))
        [[ $verdict != crashes ]] || { say "$file crashes" && wrong=$((wrong + 1)); }
    done < <(cd "$maps" && find . \( -iname '*.cub' -o -iname '*.ber' \) -print0)
    say "$total scenes: $strict open, $lenient with --lenient; $wrong wrong"
    ((total > 0 && wrong == 0))
}

while (($#)); do
    case $1 in
    --seconds)
        [[ ${2-} =~ ^[1-9][0-9]{0,6}$ ]] || misused "--seconds needs a whole number above 0"
        seconds=$2 && shift
        ;;
    --maps)
        [[ -d ${2-} ]] || misused "--maps needs a folder"
        maps=$(cd -- "$2" && pwd) && shift
        ;;
    long | maps | cub | ber | xpm | replay | result) parts+=("$1") ;;
    -h | --help) usage && exit ;;
    *) misused "there is no part or option called '$1'" ;;
    esac
    shift
done
maps=${maps:-$root/maps}
((${#parts[@]})) || parts=(long maps cub ber xpm replay result)

[[ " ${parts[*]} " != *" maps "* ]] || build_sanitized
[[ ! ${parts[*]} =~ cub|ber|xpm|replay|result ]] || build_fuzzers
failed=
for part in "${parts[@]}"; do
    case $part in
    long) ctest --test-dir "$root/build" --label-regex long --output-on-failure --no-tests=error ;;
    maps) check_maps ;;
    *) fuzz "$part" ;;
    esac || failed="$failed $part"
done
[[ -z $failed ]] || { say "failed:$failed" && exit 1; }
say "passed: ${parts[*]}"
