#include "result/score.h"

#include <ctype.h>
#include <math.h>

#include "base/hash.h"
#include "base/math.h"
#include "format/text.h"
#include "result/sharing.h"

constexpr double noisy_spread = 0.05;
constexpr double disturbed_share = 0.05;
constexpr double throttled_clock = 0.9;

static bool is_same_way(const parameters *a, const parameters *b) {
    return text_equals(a->isa, b->isa) && a->threads == b->threads &&
           a->all_threads == b->all_threads && a->core_kind == b->core_kind;
}

static bool is_complete(const score_group *group) {
    for (score_part part = PART_FIRST; part < PART_COUNT; part++)
        if (!group->parts[part])
            return false;
    return true;
}

int score_groups(const result *run, const char *series, score_group groups[MAX_SCORE_GROUPS]) {
    int count = 0, complete = 0;
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i];
        if (row->role != ROLE_SCORE || row->reference_ns < 1e-3 || row->ns.count == 0 ||
            !text_equals(row->parameters.series, series))
            continue;
        int at = 0;
        while (at < count && !is_same_way(groups[at].way, &row->parameters))
            at++;
        if (at == count && count < MAX_SCORE_GROUPS)
            groups[count++] = (score_group){.way = &row->parameters};
        if (at < count)
            groups[at].parts[row->part] = row;
    }
    for (int i = 0; i < count; i++)
        if (is_complete(&groups[i]))
            groups[complete++] = groups[i];
    return complete;
}

bool score_group_of(const result *run, score_kind kind, score_group *group) {
    score_group groups[MAX_SCORE_GROUPS];
    for (int i = score_groups(run, SERIES_SCORE, groups) - 1; i >= 0; i--) {
        *group = groups[i];
        if (group->way->all_threads == (kind == SCORE_ALL_THREADS))
            return true;
    }
    return false;
}

double score_points(double reference_ns, double ns) {
    return 1000 * reference_ns / ns;
}

estimate score_part_points(const measurement *part) {
    const estimate ns = samples_estimate(&part->ns);
    const double reference = part->reference_ns;
    return (estimate){score_points(reference, ns.value), score_points(reference, ns.high),
                      score_points(reference, ns.low)};
}

score score_of_group(const score_group *group) {
    const double weight = 1.0 / (PART_COUNT - PART_FIRST);
    score total = {};
    int rounds = MAX_SAMPLES;
    for (score_part part = PART_FIRST; part < PART_COUNT; part++) {
        total.work = rm_hash_value(total.work, group->parts[part]->work);
        total.work = rm_hash_value(total.work, (uint64_t)group->parts[part]->reference_ns);
        rounds = rm_min(rounds, group->parts[part]->ns.count);
    }
    for (int round = 0; round < rounds; round++) {
        double points = 1, ghz = 1;
        for (score_part part = PART_FIRST; part < PART_COUNT; part++) {
            const measurement *row = group->parts[part];
            const int first = round * row->ns.count / rounds,
                      end = (round + 1) * row->ns.count / rounds;
            for (int i = first; i < end; i++) {
                points *=
                    pow(score_points(row->reference_ns, row->ns.values[i]), weight / (end - first));
                ghz *= pow(row->ghz.values[i], weight / (end - first));
            }
        }
        samples_add(&total.value, points);
        if (ghz > 0)
            samples_add(&total.ghz, ghz);
    }
    if (total.ghz.count < rounds)
        total.ghz = (samples){};
    return total;
}

moment score_mean_of(const moment *seconds, int count) {
    moment mean = {};
    for (int i = 0; i < count; i++) {
        mean.points += seconds[i].points / count;
        mean.ghz += seconds[i].ghz / count;
        mean.lost += seconds[i].lost / count;
    }
    return mean;
}

static int quarter_of_timeline(const result *run) {
    return rm_divide_up(run->seconds, 4);
}

moment score_at_first(const result *run) {
    return score_mean_of(run->timeline, rm_min(quarter_of_timeline(run), 5));
}

moment score_sustained(const result *run) {
    const int count = quarter_of_timeline(run);
    return score_mean_of(run->timeline + run->seconds - count, count);
}

// Threads are left out, since where the system puts them changes their time on a quiet machine too.
// Samples are compared in cycles, since a moving clock is no noise.
static bool is_noisy(const result *run) {
    int judged = 0, noisy = 0;
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i];
        if (row->parameters.threads > 1 || row->ns.count < 2)
            continue;
        judged++;
        samples cycles = row->ns;
        for (int round = 0; round < cycles.count; round++)
            cycles.values[round] *= row->ghz.values[round] > 0 ? row->ghz.values[round] : 1;
        noisy += samples_spread(&cycles) > noisy_spread;
    }
    return 3 * noisy > judged;
}

// One busy program leaves a CPU free for a single thread, so threaded benchmarks are judged apart.
static bool is_disturbed(const result *run, bool threaded) {
    double lost = 0;
    int judged = 0;
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i];
        if (row->ghz.count > 0 && (row->parameters.threads > 1) == threaded) {
            lost += row->lost;
            judged++;
        }
    }
    return lost > disturbed_share * judged;
}

// Compares the last third of the rounds with the first.
static bool has_clock_fallen(const samples *ghz) {
    double first = 0, last = 0;
    for (int i = 0; i < ghz->count / 3; i++) {
        first += ghz->values[i];
        last += ghz->values[ghz->count - 1 - i];
    }
    return last < throttled_clock * first;
}

void score_conclude(result *run) {
    sharing_set_aside(run);
    bool throttled = false, disturbed = is_disturbed(run, false) || is_disturbed(run, true);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        score_group group;
        if (score_group_of(run, kind, &group))
            run->scores[kind] = score_of_group(&group);
        throttled |= has_clock_fallen(&run->scores[kind].ghz);
    }
    if (run->seconds > 0) {
        throttled |= score_sustained(run).ghz < throttled_clock * score_at_first(run).ghz;
        disturbed |= score_mean_of(run->timeline, run->seconds).lost > disturbed_share;
    }
    run->marks |= (is_noisy(run) ? MARK_NOISY : 0U) | (disturbed ? MARK_DISTURBED : 0U) |
                  (throttled ? MARK_THROTTLED : 0U);
}

bool result_has_score(const result *run) {
    return run->scores[SCORE_SINGLE_THREAD].value.count > 0 ||
           run->scores[SCORE_ALL_THREADS].value.count > 0;
}

bool scores_are_comparable(const result *a, const result *b, score_kind kind) {
    const score *p = &a->scores[kind], *q = &b->scores[kind];
    return p->value.count > 0 && q->value.count > 0 && p->work == q->work &&
           a->score_unit == b->score_unit;
}

const char *score_key(score_kind kind) {
    return kind == SCORE_SINGLE_THREAD ? "single_thread" : "all_threads";
}

const char *score_title(score_kind kind) {
    return kind == SCORE_SINGLE_THREAD ? "One thread" : "All threads";
}

const char *score_unit_name(score_unit unit) {
    return unit == SCORE_IN_POINTS ? "points" : "frames/s";
}

const char *const score_part_keys[PART_COUNT + 1] = {"",       "casting", "walls",
                                                     "floors", "layers",  "light"};

phrase score_part_title(score_part part) {
    const char *key = score_part_keys[part];
    return phrase_of("%c%s", toupper(key[0]), key + 1);
}
