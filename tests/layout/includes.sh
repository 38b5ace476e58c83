#!/usr/bin/env bash
# includes.sh ROOT: includes point only backwards along the flow of data, front ends use only public
# headers, and each outside library stays in its own folder. circles.sh checks the rest.
set -euo pipefail

# Prints each include in the tree at $1 that breaks a rule.
violations() {
    (cd "$1" && grep -rE '^ *# *include' --include='*.[ch]' --include='*.cc' --include='*.cpp' \
        engine frontends bench) | awk '
    BEGIN {
        may["base"]    = "base"
        may["image"]   = "base image"
        may["art"]     = "base image art"
        may["formats"] = "base image art formats"
        may["world"]   = "base image art formats world"
        may["game"]    = "base image art formats world game"
        may["kernels"] = "base image kernels"
        may["cast"]    = "base image art formats world kernels cast"
        may["raster"]  = "base image art formats world kernels cast raster"
        may["top_down"] = "base image art formats world kernels top_down"
        may["trace"]   = "base image art formats world kernels cast trace"
        may["render"]  = "base image art formats world kernels cast raster top_down trace render"
        may["overlay"] = "base image art formats world kernels cast raster top_down render overlay"
        may["raymark"] = "base image art formats world game render overlay"

        # A public header belongs to the layer of its own name, or to this one.
        home["api"] = home["error"] = home["cpu"] = home["view"] = "base"
        home["frame"] = "image"
        home["scene"] = home["generate"] = "formats"
        home["render"] = "world"
        home["replay"] = "game"
    }
    function layer(path, part) {
        sub(/^engine\/(include\/)?/, "", path)
        split(path, part, "[/.]")
        if (part[1] != "raymark")
            return part[1]
        return part[2] in home ? home[part[2]] : part[2]
    }
    function refuse(why) { print file " includes " header ": " why }
    function only_in(folder) { if (index(file, folder) != 1) refuse("that is only for " folder) }
    match($0, /["<][^">]*/) {
        file = substr($0, 1, index($0, ":") - 1)
        header = substr($0, RSTART + 1, RLENGTH - 1)
        ours = substr($0, RSTART, 1) == "\""
        if (header ~ /intrin\.h$|^arm_(neon|sve)/) only_in("engine/kernels/vector/")
        if (header ~ /^SDL/) only_in("frontends/sdl/")
        if (header ~ /^benchmark\//) only_in("bench/shim/")
        if (header ~ /^(jansson|hwloc|utf8proc)/) only_in("bench/")
        if (header ~ /\.\./) refuse("name a header from the top of its tree")
        if (ours && file ~ /^engine\/include\// && header !~ /^raymark\//)
            refuse("a public header cannot use a private one")
        if (file ~ /^frontends\// && header ~ /\// && substr(header, 1, index(header, "/") - 1) in may &&
            header !~ /^raymark\//)
            refuse("a front end uses only the public headers")
        if (ours && file ~ /^engine\// && !index(" " may[layer(file)] " ", " " layer(header) " "))
            refuse(layer(file) " may use only: " may[layer(file)])
    }'
}

# The rules must catch one planted fault of each kind.
planted=$(mktemp -d)
trap 'rm -rf "$planted"' EXIT
while read -r file header; do
    mkdir -p "$planted"/{engine,frontends,bench} "$planted/${file%/*}"
    echo "#include $header" >"$planted/$file"
    violations "$planted" | grep "^$file " >/dev/null || { echo "missed: $file $header" && exit 1; }
done <<'TABLE'
engine/base/a.c "image/image.h"
engine/kernels/simd/a.c "world/world.h"
engine/kernels/b.c "raymark/scene.h"
engine/render/a.c "game/state.h"
engine/overlay/a.c "raymark/replay.h"
engine/formats/a.c "world/world.h"
engine/world/a.c "cli/view.h"
engine/include/raymark/scene.h "world/world.h"
engine/render/b.c <immintrin.h>
engine/cast/a.c <arm_neon.h>
frontends/cli/a.c <SDL.h>
frontends/cli/c.c "world/world.h"
frontends/sdl/a.c <base/math.h>
frontends/cli/b.c "../sdl/window.h"
bench/suites/a.c <benchmark/benchmark.h>
TABLE

found=$(violations "$1")
[[ -z $found ]] || { echo "$found" && exit 1; }
