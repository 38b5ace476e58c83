#!/usr/bin/env bash
# Output appears whole or not at all, and no older file or input is ever harmed.
. "$(dirname "$0")/common.sh"

small=(--size 64x48)
endless=(timedemo room.cub --frames 10000000)

expect 0 render room.cub "${small[@]}" -o right.ppm
hash=$out

# These would take hours if the output were tried last.
mkdir folder.png
expect_error 1 'absent/a.png: ' "${endless[@]}" -o absent/a.png
expect_error 1 'folder.png: ' "${endless[@]}" -o folder.png

expect 0 render room.cub --size 8x8 -o wall.png
sed 's/^NO .*/NO wall.png/' room.cub >textured.cub
ln -s wall.png symbolic.png
ln wall.png hard.png
before=$(cksum wall.png textured.cub)
for output in wall.png ./folder.png/../wall.png symbolic.png hard.png; do
    expect_error 1 'also an input' render textured.cub -o $output
done
same "$(cksum wall.png textured.cub)" "$before"

# What a file holds decides whether it may be replaced, whatever its name.
cp room.cub scene.png
cp right.ppm picture.cub
cp "$source_dir/tests/released/3308bee/result.json" result.ppm
echo 'WE need milk' >notes.cub
before=$(cksum scene.png picture.cub result.ppm notes.cub)
expect_error 1 'holds a .cub scene' "${endless[@]}" -o scene.png
expect_error 1 'holds a raymark result' render room.cub -o result.ppm
expect_error 1 'holds a PNG or PPM picture' gen maze --size 8 -o picture.cub
expect_error 1 'holds another kind of file' gen maze --size 8 -o notes.cub
same "$(cksum scene.png picture.cub result.ppm notes.cub)" "$before"
: >empty.png
cp room.cub again.cub
for _ in 1 2; do
    expect 0 render room.cub --size 8x8 -o empty.png
    expect 0 gen maze --size 8 -o again.cub
done

ln -s target.ppm link.ppm
expect 0 render room.cub "${small[@]}" -o link.ppm
[[ -L link.ppm ]] || fail "the link was replaced"
cmp right.ppm target.ppm

mkfifo pipe.ppm
cat pipe.ppm >piped.ppm &
expect 0 render room.cub "${small[@]}" -o pipe.ppm
wait $!
cmp right.ppm piped.ppm

expect 0 render room.cub "${small[@]}" -o /dev/null
same "$out" "$hash"
same "$("${raymark[@]}" render room.cub "${small[@]}" -o /dev/stdout 2>&1 >streamed.ppm)" "$hash"
cmp right.ppm streamed.ppm

mkdir kept
cp right.ppm kept/a.ppm
cp wall.png kept/a.png
cp room.cub kept/a.cub
before=$(cksum kept/*)
expect_kept() { same "$(cksum kept/*) $(find kept -type f | wc -l | tr -d ' ')" "$before 3"; }

# A limit on file size stands in for a disk that fills part of the way through.
(
    ulimit -f 1
    expect_error 1 kept/a.ppm render room.cub "${small[@]}" -o kept/a.ppm
    expect_error 1 kept/a.png render room.cub --size 400x300 -o kept/a.png
    expect_error 1 kept/new.cub gen maze --size 64 -o kept/new.cub
    expect_error 1 kept/a.cub gen maze --size 64 -o kept/a.cub
)
expect_kept

# Without job control, a background job would ignore Ctrl-C. The warning shows that it has started.
cub guessed.cub 11111 1N0x1 11111
mkfifo started
set -m
"${raymark[@]}" timedemo guessed.cub --lenient --frames 10000000 -o kept/a.png >figures 2>started &
set +m
exec 3<started
read -r -u 3
# Once it has had a second of CPU time, it has timed some frames.
wait_for_cpu_second $!
kill -INT $!
wait $! && fail "Ctrl-C looked like success"
contains "$(cat <&3)" "Interrupted after $(awk '/^frames/ { print $2 }' figures) of 10000000 frames"
contains "$(<figures)" p99
expect_kept

if [[ -e /dev/full ]]; then
    expect_error 1 'No space' render room.cub "${small[@]}" -o /dev/full
    for command in --version 'info --json' 'check room.cub' 'gen --help' 'render room.cub --size 8x8 -o a.ppm'; do
        read -r -a words <<<"$command"
        err=$("${raymark[@]}" "${words[@]}" 2>&1 >/dev/full) && fail "$command lost its output in silence"
        contains "$err" 'standard output'
    done
fi
