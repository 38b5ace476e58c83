#!/usr/bin/env bash
# gen writes one file, which opens, and which only the kind, size and seed decide.
. "$(dirname "$0")/common.sh"

mkdir made
for kind in maze rooms pillars open; do
    expect 0 gen $kind --size 33 --seed 5 -o made/$kind.cub
    same "$(grep -cE '^[01NSEW]{33}$' made/$kind.cub)" 33
done
same "$(find made -type f | wc -l | tr -d ' ')" 4
same "$(cksum made/* | cut -d' ' -f1 | sort -u | wc -l | tr -d ' ')" 4
same "$(grep -cE '^10+1$' made/open.cub)" 30
expect 0 check made/*

expect 0 gen maze --size 33 --seed 5 -o /dev/stdout
same "$out" "$(<made/maze.cub)"
expect 0 gen maze --size 33 --seed 6 -o /dev/stdout
differ "$(tail -n 33 <<<"$out")" "$(tail -n 33 made/maze.cub)"

expect_error 2 'one of maze|rooms|pillars|open' gen cave --size 8 -o a.cub
expect_error 2 '--size N is missing' gen maze -o a.cub
expect_error 2 '-o OUT.cub is missing' gen maze --size 8
expect_error 2 'from 3 to 8192' gen maze --size 8193 -o a.cub
expect_error 2 '--seed must be' gen maze --size 8 --seed -1 -o a.cub
expect_error 2 'must end in .cub' gen maze --size 8 -o a.ber
