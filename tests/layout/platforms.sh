#!/usr/bin/env bash
# platforms.sh ROOT: only the library's platform.c and the programs' ask which system this is.
set -euo pipefail
cd "$1"
found=$(grep -rlE '__(APPLE|linux|GLIBC)__' engine frontends bench examples | LC_ALL=C sort | xargs)
[[ $found == 'engine/base/platform.c frontends/support/platform.c' ]] ||
    { echo "code for one system belongs in the two platform.c files, but is in: $found" && exit 1; }
