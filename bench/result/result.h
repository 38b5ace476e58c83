// One run of the suite, in memory. docs/comparing.md describes the same fields in the file.
// Texts are UTF-8 and may come from a stranger's file: print them through format/text.h.
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "host/build.h"
#include "host/conditions.h"
#include "host/machine.h"
#include "raymark/error.h"
#include "result/marks.h"
#include "result/role.h"
#include "stats/statistics.h"

enum { RESULT_MAX_MEASUREMENTS = 4096, RESULT_MAX_NOTES = 8, RESULT_MAX_SECONDS = 86400 };

// What a benchmark does, so that nothing has to parse its name. Zero or empty: does not apply.
typedef struct parameters {
    char family[32];   // "parse", "dda", "frame"...; a baseline's is "fill", "plain", "read"...
    char series[32];   // the table or plot that shows it, such as "maps", "isas" or "threads"
    char sweep[96];    // its line in that plot: the name without the value that is swept
    char scene[64];    // a map kind such as "maze", or a scene's name
    int map_size;      // cells a side
    int width, height; // of the frame
    char isa[16];      // as rm_isa_name gives it
    bool widest_isa;   // that is the machine's widest
    int threads;
    bool all_threads; // that is every CPU that the run used
    int core_kind;    // an index into machine.kinds, where it is not the fastest usable kind
    int tile_width;   // if it was forced
} parameters;

typedef struct measurement {
    char name[128]; // unique in its result
    role role;
    int revision; // raised when what the benchmark times changes
    // A hash of the revision and of everything that decides the work, EXCEPT the ISA and the thread
    // count. Equal hashes pair benchmarks across files, and within a file they give the speed-ups
    // from SIMD and from threads.
    uint64_t work;
    parameters parameters;
    char baseline[128]; // the name of its baseline, or empty
    char target[32];    // the key of the speed target that covers it, or empty
    char against[128];  // the name of the benchmark that this target divides by, or empty

    // The time of one frame, parse or run: one sample from each process, less any that were set
    // aside (result/sharing.h). But for those and for whole commands, the samples at one index of a
    // result's measurements come from the same process.
    samples ns;
    samples ghz, round_trip_ns, issue_width; // beside each of those; 0 or absent if not measured
    samples all_ns;                          // every sample, if some were set aside
    bool own_core;                           // none of `ns` was taken on a shared core
    double lost, top_issue_width;            // the mean of the samples', and the greatest

    score_part part;     // of ROLE_SCORE
    double reference_ns; // the time that earns that part 1,000 points

    // Of resident memory: the most that was used, and its target. 0 if that was not measured.
    int64_t peak_bytes, allowed_bytes;

    bool hidden; // left out of what is shown by --filter; not saved
} measurement;

typedef enum score_kind { SCORE_SINGLE_THREAD, SCORE_ALL_THREADS, SCORE_COUNT } score_kind;

// Workload 1 was scored in frames a second.
typedef enum score_unit { SCORE_IN_POINTS, SCORE_IN_FRAMES } score_unit;

typedef struct score {
    uint64_t work; // a hash of its parts' work and reference times
    samples value; // one from each round; none if there is no score
    samples ghz;   // beside each of those, or none
} score;

// One second of `score --duration`.
typedef struct moment {
    double points, ghz, lost;
} moment;

// Start from result_begin, from result_read or from zeros.
typedef struct result {
    int workload;    // the version of the built-in suite
    char label[128]; // the user's name for the run, or empty
    char date[32];   // UTC, as 2027-01-31T12:00:00Z
    unsigned marks;  // of result_mark
    double drift;    // from schema 1: one benchmark's time at the end over its time at the start
    char notes[RESULT_MAX_NOTES][256]; // such as what was left out
    int note_count;
    machine machine;
    build build;
    score_unit score_unit;
    score scores[SCORE_COUNT];
    moment *timeline; // released by result_free
    int seconds;
    measurement *measurements;
    int measurement_count;
    json_t *positions; // each measurement's index, under its name
} result;

// Starts an empty result with the date, this machine, this build and their marks.
bool result_begin(result *run, int workload, rm_error *error);

// Frees what the result holds, but not the struct. Accepts a zeroed one.
void result_free(result *run);

// Appends a zeroed measurement with a name that none has yet. The pointer lasts until the next
// call.
measurement *result_add(result *run, const char *name, rm_error *error);

void measurement_add_sample(measurement *row, double ns, conditions beside);

// nullptr if there is none by that name.
measurement *result_find(const result *run, const char *name);

// The same, but nullptr too if it has no sample.
const measurement *result_find_timed(const result *run, const char *name);

// The timed measurement in the same sweep as `row` with this ISA and this many threads, or nullptr.
const measurement *result_sibling(const result *run, const measurement *row, const char *isa,
                                  int threads);

// Those that were set aside too, in the order of the rounds.
const samples *measurement_all_samples(const measurement *row);

// The ratio of two times in one run. It is worked out round by round, unless samples were set aside
// and both rows have some from a core of their own.
estimate measurement_ratio(const measurement *numerator, const measurement *denominator);

// How far apart the two cores of a two-thread sample were. On a CPU with several dies, and in a
// virtual machine, that can change from one second to the next.
typedef enum core_distance { CORES_ANYWHERE, CORES_NEAR, CORES_FAR } core_distance;

// The time of `other` over the time of `row` in each round in which row's cores were near, or far
// apart.
samples measurement_speedups(const measurement *row, const measurement *other,
                             core_distance distance);

// Notes past RESULT_MAX_NOTES are dropped.
void result_add_note(result *run, const char *note);

// The label, or else the CPU's name.
const char *result_title(const result *run);

// The title and the marks: "Laptop [noisy]".
phrase result_caption(const result *run);
