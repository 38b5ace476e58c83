#!/usr/bin/env bash
# check, and how bad input is reported.
. "$(dirname "$0")/common.sh"

expect 0 check room.cub
same "$out$err" 'room.cub: OK'

cub odd.cub 11111 1N0x1 11111
expect_error 1 'odd.cub:9:4: Invalid character: ' check odd.cub
contains "$err" --lenient
[[ $err =~ $'\n'(\ *)1N0x1$'\n'(\ *)\^$ ]] || fail "no excerpt with a caret"
same "${BASH_REMATCH[1]}   " "${BASH_REMATCH[2]}"

# Every file gets its verdict, whatever came before it.
mkfifo pipe.cub
mkdir folder.cub
expect 1 check odd.cub pipe.cub folder.cub absent.cub room.cub level.ber
same "$out" $'room.cub: OK\nlevel.ber: OK\n2 of 6 scenes open'
same "$(grep -cx Error <<<"$err")" 4

for command in check 'render --size 8x8 -o odd.ppm' 'timedemo --size 8x8 --frames 1'; do
    read -r -a words <<<"$command"
    expect_error 1 'Invalid character' "${words[@]}" odd.cub
    expect 0 "${words[@]}" odd.cub --lenient
    same "$(grep -cx Warning <<<"$err")" 1
done

cp room.cub $'bell\a.cub'
expect 0 check $'bell\a.cub'
[[ $out != *$'\a'* ]] || fail "a control byte was printed"
