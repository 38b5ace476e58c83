// Driving a sample process: `raymark bench --serve`, of this build or of another. It keeps a
// benchmark set up between samples. Samples from one process share its memory layout and are not
// independent, so the suite and the gate both start many.
//
// The process writes a greeting and a first reply. Then it reads requests, one a line, and writes
// a reply to each:
//
//     Request                  Reply
//                              raymark-samples 2 COMMIT
//                              done PROGRAM SCENE CPUS    its fingerprint
//     list                     row GATED NAME             for each benchmark, in the order that
//                              done                       builds each world once
//     open CHECKED NAME        done WORK STEPS            sets a benchmark up
//     pin CPU                  done CPU                   keeps it there, if it has one thread;
//                                                         -1 asks it to choose, or says it did not
//     sample SECONDS           done NANOSECONDS GHZ       whole passes, for at least that long,
//                                   LOST ROUND_TRIP       and their conditions
//                                   ISSUE_WIDTH TOP_WIDTH
//     steps WARM COUNT FIRST   done NANOSECONDS           see step_range
//     close                    done                       only now are the samples known to be good
//
// Hashes are in hex, and times are of one step. In place of any reply can come `failed REASON
// DETAIL`, with an rm_reason, and then the process ends. A reader ignores fields that follow those
// that it knows, so adding one does not part the gate from older builds.
#pragma once

#include <stdint.h>

#include "host/conditions.h"
#include "protocol/child.h"
#include "raymark/error.h"
#include "support/scene.h"

#define SAMPLER_GREETING "raymark-samples 2 "

enum { SAMPLER_NAME_SIZE = 128, SAMPLER_MAX_SAMPLES = 1024, SAMPLER_COMMIT_SIZE = 96 };

// Hashes of what must stay the same for samples to belong together.
typedef struct fingerprint {
    uint64_t program; // the executables
    uint64_t scene;   // the file of --scene and its textures
    uint64_t cpus;    // the affinity and the quota
} fingerprint;

// Fails, with what changed, unless the two are equal.
bool fingerprint_match(fingerprint before, fingerprint now, rm_error *error);

// A short sample: `count` steps from step `first` on. If they are fewer than the benchmark has,
// they are spread evenly over its path. Before them, `warm` steps run untimed.
typedef struct step_range {
    int warm, count, first;
} step_range;

// How to start a build's sample processes. One serves a whole run.
typedef struct sampler_source {
    const char *raymark;        // the `raymark` command
    const char *scene;          // the file of --scene, or nullptr
    const cli_cells *cells;     // the arguments of --cell, or nullptr
    const char *const *options; // up to 8 more words for `bench`, ending with nullptr; or nullptr

    // Every process must have this fingerprint. If it is zero, the first process sets it.
    fingerprint held;
    char commit[SAMPLER_COMMIT_SIZE]; // from the greeting; print it through format/text.h
} sampler_source;

// One process. Calls give up at process.deadline_ns, and then set process.overdue.
typedef struct sampler {
    child process;
    const char *argv[16 + 2 * sizeof(cli_cells) / sizeof(char *)];
    bool is_running; // a call that fails ends the process
    bool is_foreign; // it ran, but does not speak this protocol
} sampler;

typedef struct sampler_row {
    char name[SAMPLER_NAME_SIZE];
    bool gated; // the gate times it by default
} sampler_row;

typedef struct sampler_opened {
    uint64_t work; // equal in two builds if they do the same work under this name
    int steps;     // in a pass
} sampler_opened;

bool sampler_start(sampler *self, sampler_source *source, uint64_t deadline_ns, rm_error *error);

// Accepts one that has failed, or is zeroed.
void sampler_stop(sampler *self);

// The requests above. A sample during which either process was stopped is taken again.
bool sampler_list(sampler *self, sampler_row rows[SAMPLER_MAX_SAMPLES], int *count,
                  rm_error *error);
void sampler_begin_open(sampler *self, const char *name, bool checked); // so that two can at once
bool sampler_end_open(sampler *self, sampler_opened *opened, rm_error *error);
bool sampler_pin(sampler *self, int *cpu, rm_error *error);
bool sampler_time_steps(sampler *self, step_range range, double *ns, rm_error *error);
bool sampler_close(sampler *self, rm_error *error);

typedef struct sampler_sample {
    uint64_t work;
    double ns; // of one frame, parse or dispatch
    conditions beside;
} sampler_sample;

// Opens a benchmark, times whole passes for at least `seconds`, checks the output and closes it.
bool sampler_take_sample(sampler *self, const char *name, double seconds, sampler_sample *sample,
                         rm_error *error);
