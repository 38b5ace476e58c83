#!/usr/bin/env bash
# timedemo's camera path and figures, and replays in both it and render.
. "$(dirname "$0")/common.sh"

small=(--size 64x48)

# expect_last_frame HEADING ARGS...
expect_last_frame() {
    expect 0 render room.cub "${small[@]}" --pose "2.5,2.5,$1" -o right.ppm
    local hash=$out
    expect 0 timedemo room.cub "${small[@]}" --json -o last.ppm "${@:2}"
    same "$(field hash)" "$hash"
    cmp right.ppm last.ppm
}
expect_last_frame 0 --frames 1
expect_last_frame 27 --frames 10
expect_last_frame 5 --frames 3 --turn -7.5 --pose 2.5,2.5,20 --threads 3 --isa scalar
same "$(field frames) $(field width) $(field height) $(field threads) $(field isa)" '3 64 48 3 scalar'
awk -v mean="$(field mean_us)" -v p50="$(field p50_us)" -v p99="$(field p99_us)" \
    -v worst="$(field worst_us)" \
    'BEGIN { exit !(0 < p50 && p50 <= p99 && p99 <= worst && 0 < mean && mean <= worst) }' ||
    fail "the figures are out of order"

# No more threads work than there are CPUs.
expect 0 info --json
cpus=$(field threads)
expect 0 timedemo room.cub --frames 3 --threads 256 --json
workers=$(field workers)
[[ $(field threads) == 256 && $workers -ge 1 && $workers -le $cpus ]] || fail "wrong workers"

expect 0 timedemo room.cub --size 16x8
for word in 'frames   600' mean p50 p99 worst hash; do
    contains "$out" "$word"
done

# Time during which it was stopped is in no frame. A second of CPU time shows that frames have begun.
"${raymark[@]}" timedemo room.cub --size 320x200 --frames 10000000 --json >figures 2>/dev/null &
wait_for_cpu_second $!
kill -STOP $!
sleep 2
kill -CONT $!
kill -TERM $!
wait $! || true
out=$(<figures)
awk "BEGIN { exit !($(field worst_us) < 2e6) }" || fail "the stop was timed as a frame"

# One shipped replay of each format.
for format in cub ber; do
    for replay in "$source_dir"/maps/*.replay; do
        scene=${replay%.replay}.$format
        [[ ! -e $scene ]] || break
    done
    expect 0 render "$scene" --size 32x24 -o start.ppm
    start=$out
    expect 0 render "$scene" --size 32x24 --replay "$replay" -o end.ppm
    end=$out
    differ "$end" "$start"
    [[ $format == cub || $err =~ ^Moves:\ [1-9][0-9]*$'\n''You Win!'$ ]] || fail "no win"
    expect 0 timedemo "$scene" --size 32x24 --replay "$replay" --json --threads 1
    same "$(field hash)" "$end"
    expect 0 timedemo "$scene" --size 32x24 --replay "$replay" --frames 2 --json
    same "$(field frames)" 2
done

expect_error 1 'Invalid replay' render level.ber --replay "$replay" -o never.ppm
head -c 40 "$replay" >cut.replay
expect_error 1 'Invalid replay' timedemo "$scene" --replay cut.replay

cp "$replay" replay.ppm
expect_error 1 'holds a raymark replay' render "$scene" --replay replay.ppm -o replay.ppm
cmp "$replay" replay.ppm
