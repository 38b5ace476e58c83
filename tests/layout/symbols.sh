#!/usr/bin/env bash
# symbols.sh INCLUDE_DIR LIBRARY: what an ELF build of the library, static or shared, defines and
# uses.
set -euo pipefail
include=$1 library=$2
status=0

expect_none() {
    [[ -z $2 ]] || { printf '%s:\n%s\n' "$1" "$2" && status=1; }
}

# Columns of readelf: 4 type, 5 binding, 6 visibility, 7 section, 8 name.
symbols() {
    local table=--syms
    [[ $library == *.a ]] || table=--dyn-syms
    readelf --wide $table "$library" | awk "\$1 ~ /^[0-9]+:/ && ($1) { sub(/@.*/, \"\", \$8); print \$8 }" |
        sort -u
}

# shellcheck disable=SC2016 # the conditions are awk's
{
    defined='$5 != "LOCAL" && $7 != "UND"'
    expect_none 'Names without rm_' "$(symbols "$defined"' && $8 !~ /^rm_/')"
    expect_none 'Calls that print or exit' \
        "$(symbols '$7 == "UND" && $8 ~ /^(_?exit|(__)?printf(_chk)?|puts|putchar|perror|stdout|stderr)(@|$)/')"
    exported=$(symbols "$defined"' && $6 == "DEFAULT"')
}

declared=$(cat "$include"/raymark/*.h | sed -n 's/^RM_API [^(]*\(rm_[a-z0-9_]*\)(.*/\1/p' | sort -u)
[[ -n $declared ]]
expect_none 'Exported, but in no public header' "$(comm -23 <(echo "$exported") <(echo "$declared"))"
expect_none 'In a public header, but not exported' "$(comm -13 <(echo "$exported") <(echo "$declared"))"

if [[ $library == *.a ]]; then
    expect_none 'Mutable globals' \
        "$(objdump --syms "$library" | grep -E ' O \.t?(data|bss)' | grep -vF .data.rel.ro || true)"
fi
exit $status
