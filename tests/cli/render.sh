#!/usr/bin/env bash
# render and info: each VIEW option reaches the picture, or leaves it alone as it should.
. "$(dirname "$0")/common.sh"

draw() { expect 0 render --size 200x150 -o frame.ppm "$@"; }

expect 0 render room.cub -o frame.ppm
[[ $out =~ ^[0-9a-f]{16}$ && -z $err ]] || fail "more or less than a hash"
same "$(head -n 2 frame.ppm | tr '\n' ' ')" 'P6 1024 768 '

draw room.cub
plain=$out
draw room.cub -o frame.PNG
same "$out" "$plain"
same "$(head -c 4 frame.PNG | tail -c 3)" PNG

for options in '--threads 1' '--threads 3' '--pose 2.5,2.5,0' '--pose 2.5,2.5,-360' \
    '--view first-person --caster dda --retro 1 --supersample 1'; do
    read -r -a words <<<"$options"
    draw room.cub "${words[@]}"
    same "$out" "$plain"
done

seen=$plain
for options in '--pose 1.5,1.5,30' '--fov 100' '--view top-down' '--retro 4' '--supersample 2' \
    '--fog 1' --minimap '--size 201x150' '--pose 1.5,1.5,30 --caster march'; do
    read -r -a words <<<"$options"
    draw room.cub "${words[@]}"
    [[ $seen != *"$out"* ]] || fail "$options changed nothing"
    seen+=" $out"
done

expect 0 info --json
isas=${out#*\"isas\": [}
isas=${isas%%]*}
[[ $isas == '"scalar", '* && $(field threads) -ge 1 ]] || fail "no vector ISA, or no thread"
for isa in scalar sse4.1 avx2 avx512 neon; do
    if [[ $isas == *"\"$isa\""* ]]; then
        draw room.cub --isa $isa
        same "$out" "$plain"
    else
        expect_error 1 $isa render room.cub --isa $isa -o never.ppm
    fi
done
expect 0 info
contains "$out" "${isas//[\",]/}"

draw level.ber
top_down=$out
draw level.ber --view top-down
same "$out" "$top_down"
draw level.ber --view first-person
differ "$out" "$top_down"

# The tile game's enemies are in the picture.
tr X 0 <level.ber >peaceful.ber
draw peaceful.ber
differ "$out" "$top_down"

expect_error 1 'in a wall' render room.cub --pose 3.5,2.5,0 -o never.ppm
expect_error 1 'off the map' render room.cub --pose -1,2.5,0 -o never.ppm
expect_error 1 'off the map' render level.ber --pose 7,1.5,0 -o never.ppm
expect_error 1 8192 render room.cub --size 4097x16 --supersample 2 -o never.ppm
[[ ! -e never.ppm ]] || fail "a refused command wrote a file"
