#include "stats/statistics.h"

#include <math.h>
#include <stdlib.h>

constexpr double usual_tail = 0.025;

// Of logarithms.
typedef struct summary {
    double mean;
    double variance; // of that mean
    int degrees;
} summary;

void samples_add(samples *set, double value) {
    if (set->count < MAX_SAMPLES)
        set->values[set->count++] = value;
}

static int ascending(const void *a, const void *b) {
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static void sort(samples *set) {
    qsort(set->values, (size_t)set->count, sizeof set->values[0], ascending);
}

static samples sorted_logarithms(const samples *set) {
    samples logs = {.count = set->count};
    for (int i = 0; i < set->count; i++)
        logs.values[i] = log(set->values[i]);
    sort(&logs);
    return logs;
}

static double mean_of(const double *values, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    return sum / count;
}

static summary summarize(const samples *set) {
    samples logs = sorted_logarithms(set);
    double *values = logs.values;
    // Trimming five or six samples would leave too few to judge their spread by.
    const int count = set->count, cut = count < 7 ? 0 : count / 5, kept = count - 2 * cut;
    summary found = {.mean = mean_of(values + cut, kept), .degrees = kept - 1};
    if (found.degrees < 1)
        return found;

    // The trimmed samples still count towards the spread, as the nearest that was kept.
    for (int i = 0; i < cut; i++) {
        values[i] = values[cut];
        values[count - 1 - i] = values[count - 1 - cut];
    }
    const double center = mean_of(values, count);
    for (int i = 0; i < count; i++)
        found.variance += (values[i] - center) * (values[i] - center) / (kept * found.degrees);
    return found;
}

static estimate estimate_from(summary logs, double tail) {
    const double reach =
        logs.degrees < 1 ? INFINITY : student_quantile(tail, logs.degrees) * sqrt(logs.variance);
    return (estimate){exp(logs.mean), exp(logs.mean - reach), exp(logs.mean + reach)};
}

estimate samples_estimate_at(const samples *set, double tail) {
    return estimate_from(summarize(set), tail);
}

estimate samples_estimate(const samples *set) {
    return samples_estimate_at(set, usual_tail);
}

// Welch and Satterthwaite's degrees of freedom for a difference of two means.
static int joint_degrees(summary a, summary b) {
    if (a.degrees < 1 || b.degrees < 1)
        return 0;
    const double total = a.variance + b.variance;
    if (total == 0)
        return a.degrees + b.degrees;
    const double share = a.variance / total;
    return (int)lround(1 / (share * share / a.degrees + (1 - share) * (1 - share) / b.degrees));
}

estimate samples_ratio(const samples *numerator, const samples *denominator) {
    const summary a = summarize(numerator), b = summarize(denominator);
    const summary difference = {a.mean - b.mean, a.variance + b.variance, joint_degrees(a, b)};
    return estimate_from(difference, usual_tail);
}

estimate samples_paired_ratio(const samples *numerator, const samples *denominator) {
    samples ratios = {};
    for (int i = 0; i < numerator->count && i < denominator->count; i++)
        samples_add(&ratios, numerator->values[i] / denominator->values[i]);
    return samples_estimate(&ratios);
}

static double median_of_sorted(const samples *set) {
    return (set->values[(set->count - 1) / 2] + set->values[set->count / 2]) / 2;
}

double samples_median(const samples *set) {
    samples sorted = *set;
    sort(&sorted);
    return median_of_sorted(&sorted);
}

double samples_lower_quartile(const samples *set) {
    samples sorted = *set;
    sort(&sorted);
    return sorted.values[sorted.count / 4];
}

double samples_spread(const samples *set) {
    samples logs = sorted_logarithms(set);
    const double median = median_of_sorted(&logs);
    for (int i = 0; i < logs.count; i++)
        logs.values[i] = fabs(logs.values[i] - median);
    sort(&logs);
    return expm1(median_of_sorted(&logs));
}

bool estimate_has_interval(estimate figure) {
    return figure.low > 0 && isfinite(figure.high);
}

// The probability that |t| is under sqrt(degrees) * tan(angle). Whole degrees give a finite series.
static double student_coverage(double angle, int degrees) {
    const double cosine = cos(angle);
    const int odd = degrees % 2;
    double term = odd ? cosine : 1, sum = 0;
    for (int power = odd; power < degrees - 1; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return odd ? (angle + sin(angle) * sum) / M_PI_2 : sin(angle) * sum;
}

double student_quantile(double tail, int degrees) {
    double low = 0, high = M_PI_2;
    for (int step = 0; step < 40; step++) {
        const double middle = (low + high) / 2;
        if (student_coverage(middle, degrees) < 1 - 2 * tail)
            low = middle;
        else
            high = middle;
    }
    return sqrt(degrees) * tan(low);
}
