#!/bin/sh
# Runs raymark with the libraries that came in its tarball. A run path of $ORIGIN would not do: the
# loader needs /proc for that, and a bare root has none.
self=$(readlink -f -- "$0")
programs=${self%/*/*}/libexec/raymark
export LD_LIBRARY_PATH="$programs/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
exec "$programs/raymark" "$@"
