// Which benchmarks the gate times next, and what it concludes. It knows nothing of processes, so it
// is tested on simulated noise. docs/gate.md gives the reasoning.
#pragma once

#include "protocol/sampler.h"
#include "stats/statistics.h"

// Status 0 rules out a slowdown of this many times the threshold.
enum { LARGE_SLOWDOWN = 3 };

// Nothing is concluded from fewer pairs of processes.
enum { LEAST_PAIRS = 3 };

// In rising order of concern.
typedef enum finding {
    FINDING_NEW, // only the head has it
    FINDING_PASS,
    FINDING_REMOVED, // only the base has it
    FINDING_CHANGED, // its work differs between the builds
    FINDING_NEAR,    // the threshold is within its bounds, but a large slowdown is not
    FINDING_UNKNOWN, // a large slowdown is not ruled out
    FINDING_REGRESSION,
    FINDING_COUNT
} finding;

typedef struct gate_row {
    char name[SAMPLER_NAME_SIZE];
    finding finding;   // start with FINDING_UNKNOWN
    bool is_due;       // the next pair of processes is to time it
    samples ratios;    // the head's time over the base's: one from each pair of processes
    estimate slowdown; // from those, with its 95% interval
    double base_ns;    // of one step, in the fastest pair; 0 until it is known
} gate_row;

typedef struct gate_rule {
    gate_row *rows;
    int row_count;
    double threshold; // the largest slowdown that passes, such as 0.05
} gate_rule;

// Sets each row's `is_due`, and returns how many are. With 0, nothing more is worth timing. When it
// `is_late`, only rows that may hide a large slowdown are.
int rule_choose(const gate_rule *rule, bool is_late);

void rule_add(const gate_rule *rule, gate_row *row, double ratio);

// Whether enough due rows were far slower in their first pair that the other due rows should wait.
// Ask after rule_add.
bool rule_has_clear_suspects(const gate_rule *rule);

// The last look, at whatever the undecided rows have.
void rule_finish(const gate_rule *rule);

int rule_count(const gate_rule *rule, finding wanted);

typedef enum verdict {
    VERDICT_PASS,
    VERDICT_INCONCLUSIVE, // some row is near the threshold
    VERDICT_REGRESSION,
    // These could not rule out a large slowdown.
    VERDICT_OUT_OF_TIME,
    VERDICT_TOO_NOISY, // a row has all the pairs that it can hold
    VERDICT_WORK_DIFFERS,
    VERDICT_NOTHING_COMPARED,
} verdict;

verdict rule_verdict(const gate_rule *rule, bool accepts_changed_work);

// A turn is one short sample from each build, back to back.
enum { MAX_TURNS = 64 };
typedef struct turn {
    double base_ns, head_ns;
} turn;

typedef struct turn_summary {
    double ratio;   // the head's total time over the base's
    double error;   // the standard error of its logarithm
    double base_ns; // on average
} turn_summary;

// Leaves out the turns in which one build was preempted. It reorders them.
turn_summary turns_summarize(turn *turns, int count);
