#!/usr/bin/env bash
# Help, the version, and every kind of wrong usage.
. "$(dirname "$0")/common.sh"

expect 0 --version
[[ $out =~ ^raymark\ [0-9]+\.[0-9]+\.[0-9]+\ \(commit\ ([0-9a-f]{12}(-dirty)?|unknown)\)$ ]] ||
    fail "no version and commit"

expect 0 --help
help=$out
for command in play render timedemo check gen info bench compare report; do
    contains "$help" "  $command "
done
for command in render timedemo check gen info; do
    expect 0 $command --help
    contains "$out" "Usage: raymark $command "
    contains "$out" "Example:"$'\n'"  raymark $command"
done
expect 0 help gen
contains "$out" 'Usage: raymark gen'

expect 2
contains "$err" 'Usage: raymark COMMAND'
expect_error 2 "unknown command 'draw'" draw
expect_error 2 "unknown option '--verbose'" --verbose
expect_error 2 "unknown option '--fast'" check room.cub --fast
expect_error 2 "unknown option '-x'" check -x room.cub
expect_error 2 '--json takes no value' info --json=yes
expect_error 2 '--output needs a value' render room.cub -o
expect_error 2 'SCENE is missing' check
expect_error 2 "unexpected argument 'b.cub'" render a.cub b.cub -o a.png
expect_error 2 '.png or .ppm' render room.cub -o a.jpg
expect_error 2 '--pose cannot go with --replay' render room.cub --replay r --pose 1,1,0 -o a.png
expect_error 2 '--tilt cannot go with --replay' render room.cub --replay r --tilt 9 -o a.png
expect_error 2 '--turn cannot go with --replay' timedemo room.cub --replay r --turn 0
expect_error 2 'limit of 8192' render room.cub --size 8193x1 -o a.png

while read -r option values; do
    for value in $values ''; do
        expect_error 2 "$option must be" timedemo room.cub "$option" "$value"
    done
done <<'TABLE'
--size 0x10 10x-1 10 10x10x 99999999999x1
--pose 1.5,1.5 1.5,1.5,0, nan,1.5,0 1.5,1.5,1e300
--tilt 45.1 -46 up
--phase -1 1.5
--cell X XX=wall X=lava X=door:
--fov 0 180 nan 60deg
--threads 0 -1 257
--isa avx widest
--caster ray
--view side
--trace 0 65537
--retro 0 17
--supersample 0 9
--fog 0 -1 inf
--frames 0 1.5 10000001
--turn nan 361
--replay
TABLE

# What the user typed cannot reach the terminal as a control sequence.
expect_error 2 '--fov must be' timedemo room.cub --fov $'\e[2J'
[[ $err != *$'\e'* ]] || fail "an escape byte was printed"

# Options may follow operands everywhere, and -- ends them.
cp room.cub ./-room.cub
POSIXLY_CORRECT=1 expect 0 check room.cub --lenient -- -room.cub
contains "$out" '-room.cub: OK'
