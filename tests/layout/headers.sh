#!/usr/bin/env bash
# headers.sh INCLUDE_DIR COMPILER: each public header stands alone, in strict C and in strict C++,
# and raymark.h brings them all.
set -euo pipefail
include=$1 compiler=$2

compile() {
    "$compiler" -I"$include" -fsyntax-only -Wall -Wextra -Wconversion -pedantic -Werror "$@" -
}

everything=$("$compiler" -I"$include" -x c -M - <<<'#include <raymark/raymark.h>')
for path in "$include"/raymark/*.h; do
    header=raymark/${path##*/}
    echo "$header"
    program="#include <$header>"$'\n'"int main(void) { return 0; }"
    compile -x c -std=c11 <<<"$program"
    compile -x c++ -std=c++11 <<<"$program"
    [[ $everything == *"$header"* ]] || { echo "raymark.h leaves it out" && exit 1; }
done
