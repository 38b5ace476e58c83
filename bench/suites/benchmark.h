// What a benchmark is: a job, done in a world, with some settings. table.c lists them all.
#pragma once

#include "protocol/sampler.h"
#include "raymark/render.h"
#include "result/role.h"
#include "suites/worlds/world.h"

// Raise it when the scored work changes. tests/suite/workload.c fails if a result in results/ or
// tests/released/ has this version and other scored work.
enum { WORKLOAD_VERSION = 2 };

// By score_part: the time of a step that earns 1,000 points.
extern const double SCORE_REFERENCE_NS[PART_COUNT];

enum { DEFAULT_THREADS = -1 };

// One row of the table can stand for several benchmarks, and then its name grows by:
typedef enum sweep {
    SWEEP_NONE,
    SWEEP_MAPS,    // /KIND/SIZE, for each generated map
    SWEEP_SIZES,   // /SIZE, for each size of map up to the row's own
    SWEEP_ISAS,    // /ISA, for each usable one
    SWEEP_THREADS, // /COUNT, for powers of two and every CPU
    SWEEP_RETRO,   // /N, for each retro factor
    SWEEP_LEVELS,  // /LEVEL/WIDTHxHEIGHT, for each shipped level at several sizes of frame
    SWEEP_SCORE,   // /WAY/PART: /single, /all, /isa/ISA, /threads/COUNT and /kind/NUMBER
} sweep;

typedef struct job job;

// Zero means the default.
typedef struct benchmark {
    char name[SAMPLER_NAME_SIZE];
    const job *job;
    const scenario *scenario; // or nullptr if the job needs no world
    int size;                 // of the map
    sweep sweep;
    const char *series; // the plot that it is part of
    const char *target; // the key of the speed target that covers it, in summary/targets.c
    char against[SAMPLER_NAME_SIZE]; // the name of the benchmark that this target divides by, if it
                                     // needs one
    score_part part;
    bool quick;     // --quick runs it too
    role role;      // by default its job's
    int revision;   // raise it when this row comes to time something else; its job's is added
    bool near_copy; // the gate leaves it out by default: others reach all the code that it does

    // Of a sweep, the gate times by default only these. Zero means a size of 256, and every kind.
    unsigned gated_sizes; // or-ed together
    unsigned gated_kinds; // a bit for each rm_map_kind

    int steps; // in a pass, spread evenly over the path; by default one for each pose

    int width, height; // 1024x768
    int pitch;         // if set, the frame is a caller's buffer with rows this many bytes apart
    int offset;        // bytes by which that buffer is off the start of a cache line
    rm_view view;      // all but the camera's position and heading
    rm_isa isa;
    int threads; // 1; or DEFAULT_THREADS, to leave it to the renderer
    int cpus;    // if set, the process may use only this many
    int tile_width;
    bool on_every_cpu;     // each CPU does whole steps of its own, as many as one does alone
    int copies;            // of on_every_cpu, if it is to use only so many
    int core_kind;         // if set, the index of the kind of core to run on
    const char *arguments; // of a whole process, parted by spaces; SCENE is the world's file

    // Filled in by the catalogue.
    char key[SAMPLER_NAME_SIZE];        // the name without what changes neither work nor output
    char sweep_name[SAMPLER_NAME_SIZE]; // the name without the value that is swept
    char baseline[SAMPLER_NAME_SIZE], rival[SAMPLER_NAME_SIZE];
    bool chosen;
} benchmark;

// One benchmark being run.
typedef struct trial {
    const benchmark *bench;
    world *world;
    rm_frame frame;
    char *frame_memory; // the block that holds its pixels, which trial_close frees
    rm_renderer *renderer;
    void *state; // the job's own, released with free() after its `close`
    rm_error *error;
} trial;

// A kind of work. Only `step` is timed.
struct job {
    const char *family;
    const job *baseline; // what its time is held against, or nullptr
    const job *rival;    // a second baseline, on generated maps and beside scalar; or nullptr
    int steps;           // in a pass, if the job follows no path
    role role;
    int revision; // raise it when `step` comes to time something else, but not when it gets faster
    bool has_frame;

    bool (*open)(trial *run); // or nullptr
    bool (*step)(trial *run, int step);
    bool (*digest)(trial *run, uint64_t *hash); // of the last step's output
    void (*close)(trial *run);                  // or nullptr; follows even a failed `open`
};

extern const benchmark SUITE[], SCENE_SUITE[]; // each ends with a row that has no job
