#!/usr/bin/env bash
# circles.sh ROOT [OBJECT...]: no files include each other in a circle, and none of the objects call
# each other in one. A source and the header of its name count as one file.
set -euo pipefail

# Prints "USER USED" for each include in the tree at $1.
includes() {
    (cd "$1" && grep -rE '^ *# *include "' --include='*.[ch]' --include='*.cpp' engine frontends bench) |
        awk -F '[:"]' '{ user = $1; used = $3
            sub(/\.[a-z]+$/, "", user); sub(/\.h$/, "", used)
            sub(/^(engine\/include|engine|frontends|bench)\//, "", user)
            print user, used }'
}

# Prints "CALLER CALLEE" for each symbol that one object takes from another.
calls() {
    nm -A -g -P "$@" | awk '{ sub(/:$/, "", $1) }
        $3 == "U" { needs[$1 " " $2] } $3 != "U" { home[$2] = $1 }
        END { for (need in needs) { split(need, part, " "); if (part[2] in home) print part[1], home[part[2]] } }'
}

# tsort names each loop on stderr, and not every tsort then fails.
loops() { { tsort >/dev/null; } 2>&1 || true; }

planted=$(mktemp -d)
trap 'rm -rf "$planted"' EXIT
mkdir -p "$planted"/{engine/base,frontends,bench}
echo '#include "base/b.h"' >"$planted/engine/base/a.c"
echo '#include "base/a.h"' >"$planted/engine/base/b.c"
[[ -n $(includes "$planted" | loops) ]] || { echo "missed a planted circle" && exit 1; }

found=$(includes "$1" | loops)
if (($# > 1)); then
    edges=$(calls "${@:2}")
    [[ -n $edges ]] || { echo "found no calls" && exit 1; }
    found+=$(loops <<<"$edges")
fi
[[ -z $found ]] || { echo "$found" && exit 1; }
