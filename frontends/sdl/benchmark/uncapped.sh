#!/usr/bin/env bash
# uncapped.sh BIN_DIR [ROUNDS]: the uncapped window's frame rate, drawing walls at 1024x768, against
# an SDL loop that only fills and presents. Rounds interleave the cases, and each row gives the
# medians of its rates and of its ratios to the same round's baseline. It uses the display that it
# finds, or else Xvfb.
set -euo pipefail
export LC_ALL=C
bin=$1 rounds=${2:-9} frames=1000
if [[ $OSTYPE == linux* && -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' bash "$0" "$@"
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$bin/raymark" gen rooms --size 64 -o "$scratch/walls.cub"

rate() { "$@" | awk '$1 == "rate" { print $2 }'; }
median() { cut -d' ' -f"$2" "$scratch/$1" | sort -g | sed -n "$(((rounds + 1) / 2))p"; }

cases=('' '--no-hud' '--threads 1' '--threads 1 --no-hud')
for ((round = 0; round < rounds; round++)); do
    fill=$(rate "$bin/window-fill" $frames)
    echo "$fill" >>"$scratch/fill"
    for i in "${!cases[@]}"; do
        # shellcheck disable=SC2086 # a case is several words
        fps=$(rate "$bin/raymark" play "$scratch/walls.cub" --size 1024x768 --uncapped --frames $frames ${cases[i]})
        awk "BEGIN { print $fps, 100 * $fps / $fill }" >>"$scratch/$i"
    done
done

printf '%-38s %6.0f fps\n' 'fill and present' "$(median fill 1)"
for i in "${!cases[@]}"; do
    printf '%-38s %6.0f fps %4.0f%%\n' "play --uncapped ${cases[i]}" "$(median "$i" 1)" "$(median "$i" 2)"
done
