// Points, worked out from the measurements of the scored workloads, and the marks that follow from
// a run's samples.
#pragma once

#include "result/result.h"

// The series of the scored workloads.
#define SERIES_SCORE "score"                 // the two scores themselves
#define SERIES_SCORE_ISAS "score-isas"       // one thread, with each other ISA
#define SERIES_SCORE_THREADS "score-threads" // each thread count between one and all
#define SERIES_SCORE_KINDS "score-kinds"     // one thread, on each slower kind of core
#define SERIES_SCORE_FRAMES "score-frames"   // whole frames on all threads, which are not scored

// Every part, timed in one way.
typedef struct score_group {
    const parameters *way;
    const measurement *parts[PART_COUNT];
} score_group;

enum { MAX_SCORE_GROUPS = 32 };

// The groups of a series that have all their parts. Returns how many there are.
int score_groups(const result *run, const char *series, score_group groups[MAX_SCORE_GROUPS]);

// The group behind one of the two scores. False if the run lacks a part of it.
bool score_group_of(const result *run, score_kind kind, score_group *group);

// The geometric mean of the parts' points, and of their clocks. It has as many samples as the part
// with the fewest, and the other parts' samples are shared out among those in order.
score score_of_group(const score_group *group);

// 1,000 at the reference time, and in inverse proportion to the time.
double score_points(double reference_ns, double ns);
estimate score_part_points(const measurement *part);

moment score_mean_of(const moment *seconds, int count);

// The all-threads score and clock over the first seconds of the timeline, or over its last quarter.
// The run must have a timeline.
moment score_at_first(const result *run);
moment score_sustained(const result *run);

// Once every sample is in: sets the shared ones aside, works out the scores, and adds the marks
// noisy, disturbed, shared and throttled.
void score_conclude(result *run);

bool result_has_score(const result *run);

// Whether two results both have this score, and for the same work.
bool scores_are_comparable(const result *a, const result *b, score_kind kind);

const char *score_key(score_kind kind);       // "single_thread"
const char *score_title(score_kind kind);     // "One thread"
const char *score_unit_name(score_unit unit); // "points" or "frames/s"
phrase score_part_title(score_part part);     // "Casting"

// "casting" and so on, by score_part, and then nullptr.
extern const char *const score_part_keys[PART_COUNT + 1];
