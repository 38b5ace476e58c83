// A scene as Embree's geometry, and a batch of the tracer's rays sent through its entry points.
#pragma once

#include "suites/jobs/recording.h"

typedef struct embree embree;

// One way to ask Embree.
typedef struct embree_method {
    int width;     // rays in a packet: 1, 4, 8 or 16
    bool stream;   // one call for the whole batch, which only Embree 3 has
    bool coherent; // the hint of that name
    bool planes;   // floor and ceiling are geometry; otherwise each ray is told where it ends
} embree_method;

enum { EMBREE_METHODS = 32 };

// False if this Embree lacks method `number`.
bool embree_method_at(int number, embree_method *method);

// The scene is as its file has it, in phase 0. Destroying accepts nullptr.
embree *embree_create(const rm_scene *scene, rm_error *error);
void embree_destroy(embree *rival);

const char *embree_version(void);

// Puts the rays in Embree's form, which is not timed. Every seed must be EVEN_SEED.
void embree_load(embree *rival, const rm_trace_query *query, embree_method method);
void embree_trace(embree *rival);

// As rm_trace_hits has it, but 0 for any shadow ray that is blocked.
void embree_read(const embree *rival, float t[RM_BATCH]);

// With this seed every random number is a half: textures are not filtered, and a ray stops at a
// texel whose chance of stopping it is over a half.
#define EVEN_SEED 0x80000000U
