#!/usr/bin/env bash
# The gate as a user runs it, mostly on stand-ins for builds. Usage: command.sh RAYMARK
. "$(dirname "$0")/../common.sh"

raymark=$1
command=("$raymark" compare)

# stand_in NAME WORK NS [ROW...]: a build whose frame/one has this work and always takes this long.
# Its other rows are the same in every build. ON_STEPS is run before each sample.
stand_in() {
    cat >"$1" <<TEXT
#!/bin/sh
echo "raymark-samples 2 commit-of-$1"
echo "done 1 0 1"
while read -r request first second _; do
    case \$request in
    list) printf 'row 1 %s\n' frame/one ${*:4}; echo "row 0 baseline/fill"; echo done ;;
    open) if [ "\$second" = frame/one ]; then work=$2 ns=$3; else work=7 ns=9000000; fi
        echo "done \$work 96" ;;
    steps) ${ON_STEPS:-:}; echo "done \$ns" ;;
    *) echo done ;;
    esac
done
TEXT
    chmod +x "$1"
}
stand_in base 1 10000000 frame/two
stand_in slow 1 11000000 frame/two
stand_in changed 2 50000000 frame/two
stand_in fewer 1 10000000
stand_in many-slow 1 20000000 frame/two frame/{1..40}

expect 1 'Verdict: regression' --base ./base --head ./slow
printed commit-of-base
printed commit-of-slow
printed '+10.0%'
expect 0 'Verdict: pass' --base ./slow --head ./base
printed '2 of 2 benchmarks'
expect 0 '| frame/one | pass |' --base ./base --head ./slow --threshold 15 --format markdown
expect 1 '"verdict": "regression"' --base ./base --head ./slow --format json
printed '"name": "frame/two"'

# The verdict is last, and all fits a screen.
expect 1 'frame/one' --base ./base --head ./many-slow
[[ $(wc -l <both) -le 24 && $(grep . both | tail -n 1) == Verdict:* ]] || fail 'it does not fit a screen'
expect 1 'frame/40' --base ./base --head ./many-slow --verbose

# Nothing goes uncompared in silence.
expect 3 'add --accept-changed-work' --base ./base --head ./changed
expect 0 'in 1 of 2 benchmarks' --base ./base --head ./changed --accept-changed-work
expect 3 'same work in both' --base ./base --head ./changed --accept-changed-work --filter one
expect 3 'removed' --base ./base --head ./fewer
expect 0 'new' --base ./fewer --head ./base
expect 3 'No benchmark matches' --base ./base --head ./slow --filter nothing
expect 0 'baseline/fill' --base ./base --head ./slow --filter fill
expect 3 '"cause": "work_differs"' --base ./base --head ./changed --format json

# This is how the first release answers.
printf '#!/bin/sh\necho "raymark bench: unknown option --serve" >&2; exit 2\n' >old
chmod +x old
expect 3 'The base build does not answer' --base ./old --head ./base
expect 1 'in the base build' --base ./missing --head ./base
ON_STEPS='kill -KILL $$' stand_in crashes 1 10000000 frame/two
expect 1 'ended by a signal' --base ./base --head ./crashes

mkdir elsewhere
(cd elsewhere && PATH=$scratch:$PATH expect 1 'Verdict: regression' --base base --head slow)

# A build that hangs is stopped, with what it started. If that lived on it would hold the pipe open.
ON_STEPS='sleep 600' stand_in hangs 1 10000000 frame/two
expect 3 'Time ran out while the head build' --base base --head hangs --max-time 1
printed 'longer --max-time'

# Stopped for longer than --max-time, during a sample that then seems to take 1,000 times as long.
# shellcheck disable=SC2016 # for the stand-in to expand
ON_STEPS='if mkdir stopped 2>/dev/null; then kill -STOP $PPID; sleep 2.2; kill -CONT $PPID; echo "done 1e10"; continue; fi' \
    stand_in stops 1 10000000
expect 0 'Verdict: pass' --base fewer --head stops --max-time 2
printed '+0.0% to +0.0%'

expect 2 'both --base and --head' --base ./base
expect 2 'needs --scene' --base ./base --head ./slow --cell X=door
expect 2 'result files' a.json --threshold 3
expect 2 'threshold' --base ./base --head ./slow --threshold nan
expect 2 'regular expression' --base ./base --head ./slow --filter '('
expect 2 'table, markdown or json' --base ./base --head ./slow --format csv

# A real build, at a threshold that no noise reaches.
real=(--base "$raymark" --head "$raymark" --threshold 1000)
expect 0 '3 of 3 benchmarks' "${real[@]}" --filter '^(dda/maze/16|baseline/read/maze/16|process/start-up)$'
printf '111\n1N1\n111\n' >bare.cub
expect 1 '--lenient' "${real[@]}" --scene bare.cub
expect 0 'scene/dda' "${real[@]}" --scene bare.cub --lenient --filter dda
printf '1111\n1NQ1\n1111\n' >letters.cub
expect 0 'scene/parse' "${real[@]}" --scene letters.cub --lenient --cell Q=door --filter parse
expect 0 'scene/dda' "${real[@]}" --scene vault --filter dda
