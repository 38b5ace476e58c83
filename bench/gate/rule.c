#include "gate/rule.h"

#include <math.h>
#include <stdlib.h>

// The numbers of pairs at which a row is judged. Each look is a chance to be wrong, so there are
// few. rule_finish takes one more.
static const int looks[] = {LEAST_PAIRS, 4,  6,  8,  10, 12,  16,  20,
                            24,          32, 48, 64, 96, 128, 192, MAX_SAMPLES};
enum { LOOK_COUNT = sizeof looks / sizeof looks[0] };

// One false alarm fails a build, so all the looks at all the rows share this risk.
constexpr double false_alarm_risk = 0.05;

// A miss needs the slow row itself to be misjudged, so these are risks of one look at one row: of
// passing one that is just at the threshold, and of clearing one that has a large slowdown.
constexpr double pass_risk = 0.025;
constexpr double large_miss_risk = 0.002;

// A turn is this far from the median only if one build lost the CPU. A frame drawn twice is not.
constexpr double preempted_factor = 2.5;

// With steps up to this long, a row soon has enough pairs for a verdict.
constexpr double quick_step_ns = 2e6;

// A few suspects get every pair of processes to themselves, until they have this many.
enum { SUSPECTS = 3, SUSPECT_PAIRS = 24 };

// The chance that a fair coin would find the head slower in at least as many pairs.
static double sign_test(const samples *ratios) {
    int faster = 0;
    for (int i = 0; i < ratios->count; i++)
        faster += ratios->values[i] <= 1;
    double term = ldexp(1, -ratios->count), sum = 0;
    for (int i = 0; i <= faster; i++) {
        sum += term;
        term *= (double)(ratios->count - i) / (i + 1);
    }
    return sum;
}

static bool may_hide_large_slowdown(const gate_rule *rule, const gate_row *row) {
    return samples_estimate_at(&row->ratios, large_miss_risk).high >=
           1 + LARGE_SLOWDOWN * rule->threshold;
}

static void judge(const gate_rule *rule, gate_row *row) {
    const double alarm_risk = false_alarm_risk / ((LOOK_COUNT + 1) * rule->row_count);
    const samples *ratios = &row->ratios;
    const double limit = 1 + rule->threshold;
    if (ratios->count < LEAST_PAIRS)
        return;
    // The bound alone is fooled by a benchmark with two speeds, when a few pairs in a row happen to
    // give the head the slow one. The sign test assumes nothing about the shape of the noise.
    if (samples_estimate_at(ratios, alarm_risk).low > limit && sign_test(ratios) < alarm_risk)
        row->finding = FINDING_REGRESSION;
    else if (may_hide_large_slowdown(rule, row))
        row->finding = FINDING_UNKNOWN;
    else
        row->finding =
            samples_estimate_at(ratios, pass_risk).high < limit ? FINDING_PASS : FINDING_NEAR;
}

void rule_add(const gate_rule *rule, gate_row *row, double ratio) {
    samples_add(&row->ratios, ratio);
    row->slowdown = samples_estimate(&row->ratios);
    // Doubt may come back at any pair. It is lifted only at a look.
    if (row->finding == FINDING_NEAR && may_hide_large_slowdown(rule, row))
        row->finding = FINDING_UNKNOWN;
    for (int i = 0; i < LOOK_COUNT; i++)
        if (row->ratios.count == looks[i])
            judge(rule, row);
}

static bool is_undecided(const gate_row *row) {
    return row->finding == FINDING_UNKNOWN || row->finding == FINDING_NEAR;
}

void rule_finish(const gate_rule *rule) {
    for (gate_row *row = rule->rows; row < rule->rows + rule->row_count; row++)
        if (is_undecided(row))
            judge(rule, row);
}

static bool seems_slower(const gate_rule *rule, const gate_row *row) {
    return row->ratios.count > 0 && row->slowdown.value > 1 + rule->threshold;
}

static bool is_worth_timing(const gate_rule *rule, const gate_row *row, bool is_late) {
    if (!is_undecided(row) || row->ratios.count == MAX_SAMPLES)
        return false;
    if (row->finding == FINDING_UNKNOWN)
        return true;
    // More pairs would hardly turn this one into a regression.
    const bool is_futile = row->ratios.count >= SUSPECT_PAIRS && !seems_slower(rule, row) &&
                           row->slowdown.high < 1 + 2 * rule->threshold;
    return !is_late && !is_futile;
}

// A verdict needs many pairs of one row. So a suspect keeps its place while its pairs bear it out,
// and one with quick steps comes before one with slow.
static double promise(const gate_rule *rule, const gate_row *row) {
    return log(row->slowdown.value / (1 + rule->threshold)) * row->ratios.count /
           fmax(1, row->base_ns / quick_step_ns);
}

static gate_row *next_suspect(const gate_rule *rule, bool is_late) {
    gate_row *worst = nullptr;
    for (gate_row *row = rule->rows; row < rule->rows + rule->row_count; row++)
        if (!row->is_due && is_worth_timing(rule, row, is_late) && seems_slower(rule, row) &&
            row->ratios.count < SUSPECT_PAIRS &&
            (!worst || promise(rule, row) > promise(rule, worst)))
            worst = row;
    return worst;
}

int rule_choose(const gate_rule *rule, bool is_late) {
    for (int i = 0; i < rule->row_count; i++)
        rule->rows[i].is_due = false;
    if (rule_count(rule, FINDING_REGRESSION) > 0)
        return 0;
    int count = 0;
    for (gate_row *row; count < SUSPECTS && (row = next_suspect(rule, is_late)); count++)
        row->is_due = true;
    if (count > 0)
        return count;
    for (gate_row *row = rule->rows; row < rule->rows + rule->row_count; row++) {
        row->is_due = is_worth_timing(rule, row, is_late);
        count += row->is_due;
    }
    return count;
}

bool rule_has_clear_suspects(const gate_rule *rule) {
    constexpr double clearly_slower = 1.5;
    int count = 0;
    for (const gate_row *row = rule->rows; row < rule->rows + rule->row_count; row++)
        count += row->is_due && row->ratios.count == 1 && seems_slower(rule, row) &&
                 row->slowdown.value > clearly_slower && row->base_ns < quick_step_ns;
    return count >= SUSPECTS;
}

int rule_count(const gate_rule *rule, finding wanted) {
    int count = 0;
    for (int i = 0; i < rule->row_count; i++)
        count += rule->rows[i].finding == wanted;
    return count;
}

verdict rule_verdict(const gate_rule *rule, bool accepts_changed_work) {
    if (rule_count(rule, FINDING_REGRESSION))
        return VERDICT_REGRESSION;
    for (const gate_row *row = rule->rows; row < rule->rows + rule->row_count; row++)
        if (row->finding == FINDING_UNKNOWN && row->ratios.count < MAX_SAMPLES)
            return VERDICT_OUT_OF_TIME;
    if (rule_count(rule, FINDING_UNKNOWN))
        return VERDICT_TOO_NOISY;
    if (!accepts_changed_work &&
        (rule_count(rule, FINDING_CHANGED) || rule_count(rule, FINDING_REMOVED)))
        return VERDICT_WORK_DIFFERS;
    if (rule_count(rule, FINDING_NEAR))
        return VERDICT_INCONCLUSIVE;
    return rule_count(rule, FINDING_PASS) ? VERDICT_PASS : VERDICT_NOTHING_COMPARED;
}

static double ratio_of(turn taken) {
    return taken.head_ns / taken.base_ns;
}

static int by_ratio(const void *first, const void *second) {
    const double a = ratio_of(*(const turn *)first), b = ratio_of(*(const turn *)second);
    return (a > b) - (a < b);
}

// Totals, since a median or a minimum would miss a cost that only some frames or poses pay.
turn_summary turns_summarize(turn *turns, int count) {
    qsort(turns, (size_t)count, sizeof *turns, by_ratio);
    const double low_median = ratio_of(turns[(count - 1) / 2]);
    const double high_median = ratio_of(turns[count / 2]);
    turn total = {};
    double sum = 0, squares = 0;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const double ratio = ratio_of(turns[i]);
        if (ratio < low_median / preempted_factor || ratio > high_median * preempted_factor)
            continue;
        total.base_ns += turns[i].base_ns;
        total.head_ns += turns[i].head_ns;
        sum += log(ratio);
        squares += log(ratio) * log(ratio);
        kept++;
    }
    const double scatter = fmax(squares - sum * sum / kept, 0);
    return (turn_summary){.ratio = ratio_of(total),
                          .error = kept > 1 ? sqrt(scatter / (kept - 1) / kept) : INFINITY,
                          .base_ns = total.base_ns / kept};
}
