// Estimates and intervals from samples that each come from a process of their own.
//
// Everything is worked out on logarithms, since noise scales a time, and with a fifth of the
// samples trimmed from each end, since a shared machine gives outliers (Tukey-McLaughlin, Yuen).
#pragma once

enum { MAX_SAMPLES = 256 };

// Positive and finite.
typedef struct samples {
    double values[MAX_SAMPLES];
    int count;
} samples;

// A value and its confidence interval. One sample gives no interval: low is 0 and high infinite.
typedef struct estimate {
    double value, low, high;
} estimate;

// Samples past MAX_SAMPLES are dropped.
void samples_add(samples *set, double value);

// The trimmed geometric mean of at least one sample, with its 95% interval.
estimate samples_estimate(const samples *set);

// The same, with an interval that misses the truth on each side with probability `tail`.
estimate samples_estimate_at(const samples *set, double tail);

// The ratio of two independent sets' estimates, with its 95% interval.
estimate samples_ratio(const samples *numerator, const samples *denominator);

// The same for two sets whose samples were taken in pairs, so that what slows both cancels.
estimate samples_paired_ratio(const samples *numerator, const samples *denominator);

// Of at least one sample.
double samples_median(const samples *set);
double samples_lower_quartile(const samples *set);

// How far a typical sample lies from the median, as a fraction of it.
double samples_spread(const samples *set);

bool estimate_has_interval(estimate figure);

// The value that Student's t exceeds with probability `tail`, which is under a half.
double student_quantile(double tail, int degrees);
