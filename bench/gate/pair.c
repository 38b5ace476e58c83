#include "gate/pair.h"

#include <math.h>

#include "base/error.h"
#include "base/math.h"
#include "protocol/running.h"

const char *const side_names[SIDE_COUNT] = {"base", "head"};

// A sample is so short that both builds meet the same clock rate and the same neighbours, and that
// most samples fit between two preemptions.
constexpr double sample_ns = 1e6;

// The other build has just used the caches, so a sample starts with untimed steps: two, or enough
// for this long. Fewer do if a step is so long that filling the caches is a small part of it.
constexpr double warm_up_ns = 2e5;
constexpr double long_step_ns = 1e6;
constexpr double very_long_step_ns = 4e6;
constexpr double longest_step_ns = 3e7;

// Turns go on until their ratio is known to this share of the threshold, or for this long, or for
// as long as setting up took. A row that many pairs have not decided is noisy, so the time grows
// with each.
constexpr double wanted_error = 0.3;
constexpr double turns_ns = 1.2e7;
constexpr double more_turns_ns = 3e6;
enum { MIN_TURNS = 3 };

// A reply takes a few seconds at most, so a build that is silent for this long has hung.
enum { PATIENCE_SECONDS = 60 };

static uint64_t next_deadline(const process_pair *pair) {
    const uint64_t patience = running_clock_ns() + PATIENCE_SECONDS * UINT64_C(1000000000);
    return patience < pair->deadline_ns ? patience : pair->deadline_ns;
}

// The process of this side, ready for one request.
static sampler *address(process_pair *pair, int side) {
    pair->failed_side = side;
    pair->processes[side].process.deadline_ns = next_deadline(pair);
    return &pair->processes[side];
}

static bool explain_failure(process_pair *pair, const char *name) {
    const child *process = &pair->processes[pair->failed_side].process;
    pair->is_out_of_time = process->overdue && process->deadline_ns == pair->deadline_ns;
    if (process->overdue && !pair->is_out_of_time)
        rm_fail(&pair->error, RM_BENCHMARK_FAILED, "%s hung: it gave no reply in %d s", name,
                PATIENCE_SECONDS);
    return rm_fail(&pair->error, pair->error.reason, "in the %s build, %s",
                   side_names[pair->failed_side], pair->error.detail);
}

// Going first may change which pages a process gets, so the builds take turns at that too.
bool pair_start(process_pair *pair) {
    for (int i = 0; i < SIDE_COUNT; i++) {
        const int side = pair->failed_side = (i + pair->starts) % SIDE_COUNT;
        if (!sampler_start(&pair->processes[side], &pair->sources[side], next_deadline(pair),
                           &pair->error))
            return explain_failure(pair, pair->sources[side].raymark);
    }
    pair->starts++;
    return true;
}

void pair_stop(process_pair *pair) {
    for (int side = 0; side < SIDE_COUNT; side++)
        sampler_stop(&pair->processes[side]);
}

bool pair_list(process_pair *pair, int side, sampler_row rows[SAMPLER_MAX_SAMPLES], int *count) {
    return sampler_list(address(pair, side), rows, count, &pair->error) ||
           explain_failure(pair, pair->sources[side].raymark);
}

static bool take_turn(process_pair *pair, int first_side, step_range range, turn *taken) {
    double ns[SIDE_COUNT];
    int stops;
    do {
        stops = running_stops();
        for (int i = 0; i < SIDE_COUNT; i++) {
            const int side = (first_side + i) % SIDE_COUNT;
            if (!sampler_time_steps(address(pair, side), range, &ns[side], &pair->error))
                return false;
        }
    } while (stops != running_stops());
    *taken = (turn){ns[BASE], ns[HEAD]};
    return true;
}

// Whole passes, or an even share of one. Each turn has other poses, so together they cover the
// path.
static step_range choose_range(const gate_row *row, int steps, int turn_number) {
    const double step_ns = fmax(row->base_ns, 10);
    int count = (int)ceil(sample_ns / step_ns);
    if (count > steps)
        count = count / steps * steps;
    while (count < steps && steps % count != 0)
        count--;
    int warm = step_ns > very_long_step_ns ? 0
               : step_ns > long_step_ns    ? 1
                                           : rm_max(2, (int)(warm_up_ns / step_ns));
    // The first sample would meet the page faults. Varying the rest keeps a cost that comes every
    // few steps from always falling among the untimed ones.
    warm += turn_number == 0 ? step_ns < longest_step_ns : warm > 0 && turn_number % 3 == 2;
    const double golden_section = 0.618034;
    const double place = fmod((row->ratios.count * MAX_TURNS + turn_number) * golden_section, 1);
    return (step_range){warm, count, (int)(place * steps)};
}

// The builds alternate strictly: one that went twice in a row would find its caches warm.
static bool take_turns(process_pair *pair, const gate_rule *rule, gate_row *row, int steps,
                       double set_up_ns, turn_summary *summary) {
    turn turns[MAX_TURNS];
    const int first_side = row->ratios.count % SIDE_COUNT;
    if (row->base_ns == 0 && !sampler_time_steps(address(pair, BASE), (step_range){.count = 1},
                                                 &row->base_ns, &pair->error))
        return false;
    const double allowed_ns = fmax(turns_ns + more_turns_ns * row->ratios.count, set_up_ns);
    double spent_ns = 0;
    for (int count = 1; count <= MAX_TURNS; count++) {
        const step_range range = choose_range(row, steps, count - 1);
        if (!take_turn(pair, first_side, range, &turns[count - 1]))
            return false;
        spent_ns +=
            (turns[count - 1].base_ns + turns[count - 1].head_ns) * (range.warm + range.count);
        *summary = turns_summarize(turns, count);
        if (row->ratios.count == 0)
            row->base_ns = summary->base_ns;
        if (spent_ns > allowed_ns ||
            (count >= MIN_TURNS && summary->error < wanted_error * rule->threshold))
            break;
    }
    return true;
}

// A one-thread benchmark then gets the same CPU in both builds, since two seldom run equally fast.
static bool open_both(process_pair *pair, const gate_row *row, sampler_opened opened[SIDE_COUNT]) {
    const int first_side = row->ratios.count / 2 % SIDE_COUNT;
    for (int i = 0; i < SIDE_COUNT; i++)
        sampler_begin_open(address(pair, i ^ first_side), row->name, row->ratios.count == 0);
    for (int side = 0; side < SIDE_COUNT; side++)
        if (!sampler_end_open(address(pair, side), &opened[side], &pair->error))
            return false;
    int cpu = -1;
    return sampler_pin(address(pair, first_side), &cpu, &pair->error) &&
           sampler_pin(address(pair, !first_side), &cpu, &pair->error);
}

bool pair_time(process_pair *pair, const gate_rule *rule, gate_row *row) {
    sampler_opened opened[SIDE_COUNT];
    const uint64_t start_ns = running_clock_ns();
    if (!open_both(pair, row, opened))
        return explain_failure(pair, row->name);
    const double set_up_ns = row->ratios.count ? (double)(running_clock_ns() - start_ns) : 0;
    const bool is_same_work = opened[BASE].work == opened[HEAD].work;
    turn_summary summary = {};
    if ((is_same_work && !take_turns(pair, rule, row, opened[BASE].steps, set_up_ns, &summary)) ||
        !sampler_close(address(pair, BASE), &pair->error) ||
        !sampler_close(address(pair, HEAD), &pair->error))
        return explain_failure(pair, row->name);
    if (is_same_work) {
        row->base_ns = fmin(row->base_ns, summary.base_ns);
        rule_add(rule, row, summary.ratio);
    } else {
        row->finding = FINDING_CHANGED;
    }
    return true;
}
