#include "gate/rule.h"

#include <math.h>

// The numbers of pairs at which the rows are judged. Each look is a chance to be wrong, so there
// are few.
static const int looks[] = {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, MAX_SAMPLES};
enum { LOOK_COUNT = sizeof looks / sizeof looks[0] };

// One false alarm fails a build, so all the looks at all the rows share this risk.
static const double false_alarm_risk = 0.05;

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

// A false pass needs the slow row itself to be misjudged, so the usual upper bound serves for it.
static void judge(const gate *trial, gate_row *row) {
    const double tail = false_alarm_risk / (LOOK_COUNT * trial->row_count);
    row->slowdown = samples_estimate(&row->ratios);
    row->slowdown.low = samples_estimate_at(&row->ratios, tail).low;
    if (row->ratios.count < looks[0])
        return;
    // The bound alone is fooled by a benchmark with two speeds, when a few pairs in a row happen to
    // give the head the slow one. The sign test assumes nothing about the shape of the noise.
    if (row->slowdown.low > trial->threshold && sign_test(&row->ratios) < tail)
        row->verdict = VERDICT_REGRESSION;
    else if (row->slowdown.high < trial->threshold)
        row->verdict = VERDICT_PASS;
}

static bool is_open(const gate_row *row) {
    return row->verdict == VERDICT_INCONCLUSIVE;
}

// Rows take turns, so that each one's pairs are spread over the machine's moods.
static pair_outcome sample_open_rows(const gate *trial, int from, int to) {
    for (int pair = from; pair < to; pair++) {
        for (gate_row *row = trial->rows; row < trial->rows + trial->row_count; row++) {
            if (!is_open(row))
                continue;
            double ratio = 0;
            const pair_outcome outcome = trial->take_pair(trial->context, row, pair % 2, &ratio);
            if (outcome != PAIR_TAKEN)
                return outcome;
            samples_add(&row->ratios, ratio);
        }
    }
    return PAIR_TAKEN;
}

static void announce(const gate *trial, int pairs) {
    int open_rows = 0;
    for (int i = 0; i < trial->row_count; i++)
        open_rows += is_open(&trial->rows[i]);
    if (trial->on_stage && open_rows > 0)
        trial->on_stage(trial->context, open_rows, pairs);
}

bool gate_decide(const gate *trial) {
    for (int i = 0; i < trial->row_count; i++)
        trial->rows[i].verdict = VERDICT_INCONCLUSIVE;
    pair_outcome outcome = PAIR_TAKEN;
    for (int look = 0; look < LOOK_COUNT && outcome == PAIR_TAKEN; look++) {
        if (gate_verdict(trial) != VERDICT_INCONCLUSIVE)
            break;
        announce(trial, looks[look]);
        outcome = sample_open_rows(trial, look ? looks[look - 1] : 0, looks[look]);
        for (gate_row *row = trial->rows; row < trial->rows + trial->row_count; row++)
            if (is_open(row) && row->ratios.count > 0)
                judge(trial, row);
    }
    return outcome != PAIR_FAILED;
}

verdict gate_verdict(const gate *trial) {
    verdict worst = trial->row_count > 0 ? VERDICT_PASS : VERDICT_INCONCLUSIVE;
    for (int i = 0; i < trial->row_count; i++)
        worst = trial->rows[i].verdict > worst ? trial->rows[i].verdict : worst;
    return worst;
}
