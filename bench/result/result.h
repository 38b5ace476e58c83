// One run of the suite, in memory. docs/comparing.md describes the same fields in the file.
// Texts are UTF-8 and may come from a stranger's file: print them through format/text.h.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "host/build.h"
#include "host/machine.h"
#include "raymark/error.h"
#include "result/marks.h"
#include "stats/statistics.h"

enum { RESULT_MAX_MEASUREMENTS = 4096, RESULT_MAX_NOTES = 8 };

typedef enum score_kind { SCORE_SINGLE_THREAD, SCORE_ALL_THREADS, SCORE_COUNT } score_kind;

// What a benchmark does, so that nothing has to parse its name. Zero or empty: does not apply.
typedef struct parameters {
    char family[32];   // "parse", "dda", "frame"...; a baseline's is "fill", "plain", "read"...
    char series[32];   // the sweep that it is part of, such as "maps", "isas" or "resolutions"
    char scene[64];    // a map kind such as "maze", or a scene's name
    int map_size;      // cells a side
    int width, height; // of the frame
    char isa[16];      // as rm_isa_name gives it
    bool widest_isa;   // that is the machine's widest
    int threads;
    bool all_threads; // that is every usable CPU
    int tile_width;   // if it was forced
} parameters;

typedef struct measurement {
    char name[128]; // unique in its result
    // A hash of everything that decides the work (input, camera path, size, what is run on it)
    // EXCEPT the ISA and the thread count. Equal hashes pair benchmarks across files, and within a
    // file they give the speed-ups from SIMD and from threads.
    uint64_t work;
    parameters parameters;
    char baseline[128]; // the name of the measurement that this is held against, or empty
    // The time of one frame, parse or run: one sample from each process. But for whole commands,
    // the samples at one index of a result's measurements come from the same process.
    samples ns;
    // Of resident memory: the most that was used, and its target. 0 if that was not measured.
    int64_t peak_bytes, allowed_bytes;
} measurement;

typedef struct score {
    uint64_t work; // a hash of its benchmarks' work
    samples rate;  // frames a second, one sample from each round; none if there is no score
} score;

// Start from result_begin, or from result_read.
typedef struct result {
    int workload;    // the version of the built-in suite
    char label[128]; // the user's name for the run, or empty
    char date[32];   // UTC, as 2027-01-31T12:00:00Z
    unsigned marks;  // of result_mark
    double drift;    // one benchmark's time at the end of the run over its time at the start, or 0
    char notes[RESULT_MAX_NOTES][256]; // such as what was left out
    int note_count;
    machine machine;
    build build;
    score scores[SCORE_COUNT];
    measurement *measurements;
    int measurement_count;
} result;

// Starts an empty result with the date, this machine, this build and their marks.
bool result_begin(result *run, int workload, rm_error *error);

// Frees what the result holds, but not the struct. Accepts a zeroed one.
void result_free(result *run);

// Appends a zeroed measurement with this name. The pointer lasts until the next call.
measurement *result_add(result *run, const char *name, rm_error *error);

// NULL if there is none by that name.
const measurement *result_find(const result *run, const char *name);

// The same, but NULL too if it has no sample.
const measurement *result_find_timed(const result *run, const char *name);

// The same work in the same sweep as `row`, with this ISA and this many threads; or NULL.
const measurement *result_sibling(const result *run, const measurement *row, const char *isa,
                                  int threads);

// NULL if the measurement has no baseline, or that was not timed.
const measurement *result_baseline(const result *run, const measurement *row);

// Notes past RESULT_MAX_NOTES are dropped.
void result_add_note(result *run, const char *note);

// The geometric mean of the rates of the score's own measurements, round by round.
score result_work_out_score(const result *run, score_kind kind);

bool result_has_score(const result *run);

// Once every sample is in: adds MARK_NOISY if processes disagree widely on over a third of the
// single-thread benchmarks, and MARK_THROTTLED if `drift` shows that the machine slowed down.
void result_judge(result *run);

// The label, or else the CPU's name.
const char *result_title(const result *run);

// "single_thread" or "all_threads"; "Single-thread score" or "All-threads score".
const char *score_key(score_kind kind);
const char *score_title(score_kind kind);
