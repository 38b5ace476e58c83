# Reads lines.txt (ADDRESS FILE:LINE) and then blocks.txt (NAME GATED ADDRESS SHARE); see reach.sh.
BEGIN { hot = 0.05 }

NR == FNR {
    if (match($2, /engine\/.*/))
        line[$1] = substr($2, RSTART)
    next
}

{ gated[$1] = $2 }

$3 in line {
    if ($4 > best[$3]) {
        best[$3] = $4
        best_name[$3] = $1
    }
    if ($2 && $4 > best_gated[$3])
        best_gated[$3] = $4
}

# Whether a worker sleeps or steals is up to the scheduler, and not to the benchmark.
function runs_by_chance(block) {
    return best[block] < hot && line[block] ~ /base\/pool\.c|render\/piece\.c/
}

# A slowdown of a hot block shows only in a benchmark that spends much of its time there.
function fault_of(block) {
    if (!best_gated[block])
        return "not reached"
    return best[block] >= hot && best_gated[block] < best[block] / 2 ? "under half as hot" : ""
}

END {
    for (block in best) {
        blocks++
        hot_blocks += best[block] >= hot
        if (fault_of(block) && runs_by_chance(block)) {
            chance++
        } else if (fault_of(block)) {
            faults++
            key = best_name[block] ": " fault_of(block) " in the default set"
            if (++count[key] <= 3)
                examples[key] = examples[key] " " line[block]
        }
    }
    for (key in count)
        printf "%s: %d, such as%s\n", key, count[key], examples[key] | "sort"
    close("sort")
    for (name in gated) {
        names++
        gated_names += gated[name]
    }
    printf "%d benchmarks run %d blocks of the engine, %d of them hot. The default set, of %d, misses %d.\n",
        names, blocks, hot_blocks, gated_names, faults
    if (chance)
        printf "It also misses %d of the pool's, which run only as threads happen to be scheduled.\n", chance
    exit faults > 0 || blocks == 0
}
