// Asking a fresh process, of this build or of another, for one sample of some benchmarks. Samples
// from one process are not independent, so the suite and the gate take all of theirs this way.
//
//     raymark bench --describe [--filter REGEX]       names and work hashes, with nothing timed
//     raymark bench --sample SECONDS -- NAME...       one sample of each, its output checked
//
// Either answers on stdout, in lines:
//
//     raymark-samples 1 COMMIT
//     sample WORK NANOSECONDS NAME      WORK is in hex; --describe gives a time of 0
//     failed REASON DETAIL              ends the answer; REASON is an rm_reason
//
// A name is FAMILY/SUBJECT[/VARIANT], without spaces:
//
//     parse/maze/256  dda/open/4096  frame/rooms/16       by map kind and size
//     frame/isa/avx2  frame/size/1366x768  frame/threads/1024x768/2
//     score/single/walls  score/all/walls                 the parts of the two scores
//     baseline/fill/1024x768  baseline/plain/maze/16  baseline/read/maze/16
//
// A baseline runs none of the engine's fast paths, so a gate has no reason to time it. Whole
// processes (process/..., memory/...) are measured by the suite alone, and are in no answer.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "raymark/error.h"

enum { SAMPLER_NAME_SIZE = 128, SAMPLER_MAX_SAMPLES = 1024 };

typedef struct sampler_sample {
    char name[SAMPLER_NAME_SIZE];
    uint64_t work; // equal in two builds if they do the same work under this name
    double ns;     // of one frame, parse or dispatch
} sampler_sample;

// Plain data. Its texts come from another program: print them through format/text.h.
typedef struct sampler_answer {
    char commit[64];
    bool overdue; // it failed only because the deadline came
    int count;
    sampler_sample samples[SAMPLER_MAX_SAMPLES];
} sampler_answer;

typedef struct sampler_request {
    const char *raymark;  // the `raymark` command
    uint64_t deadline_ns; // by rm_clock_ns, or 0 for none
    const char *const *names;
    int name_count;
    double seconds;    // the least time to run each for; a whole camera path is run in any case
    const char *scene; // the file of --scene, or NULL
    void (*on_sample)(void *context, const sampler_sample *sample); // as each comes in, or NULL
    void *context;
} sampler_request;

// The benchmarks that a build can run here and that match `filter`, if it is not NULL. There may
// be none. Only the request's first two members are set.
bool sampler_describe(const sampler_request *request, const char *filter, sampler_answer *answer,
                      rm_error *error);

// The samples come in the order that they were taken, which need not be that of the names. On
// failure, which a wrong output is too, the answer holds those that came before it.
bool sampler_run(const sampler_request *request, sampler_answer *answer, rm_error *error);

const sampler_sample *sampler_find(const sampler_answer *answer, const char *name);

// The answering side, which writes to stdout.
void sampler_say_hello(const char *commit);
void sampler_say_sample(const char *name, uint64_t work, double ns);
void sampler_say_failure(const rm_error *error);
