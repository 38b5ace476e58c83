// The baselines that only write a frame. They share no code with the engine.
#include <string.h>

#include "suites/jobs/jobs.h"

typedef void run_filler(uint32_t *pixels, size_t count, uint32_t color);

// Stores that cross a cache line cost double, so only the two at a run's ends are unaligned.
#define DEFINE_FILLER(name, bytes, attributes)                                                     \
    attributes static void name(uint32_t *pixels, size_t count, uint32_t color) {                  \
        typedef uint32_t vector __attribute__((vector_size(bytes), aligned(4), may_alias));        \
        enum { LANES = (bytes) / sizeof color };                                                   \
        uint32_t *const end = pixels + count;                                                      \
        if (count < LANES) {                                                                       \
            while (pixels < end)                                                                   \
                *pixels++ = color;                                                                 \
            return;                                                                                \
        }                                                                                          \
        const vector colors = (vector){} + color;                                                  \
        const size_t misalignment = (uintptr_t)pixels % (bytes) / sizeof color;                    \
        if (misalignment) {                                                                        \
            *(vector *)pixels = colors;                                                            \
            pixels += LANES - misalignment;                                                        \
        }                                                                                          \
        _Pragma("GCC unroll 4") for (; end - pixels >= LANES; pixels += LANES) *                   \
            (vector *)pixels = colors;                                                             \
        if (pixels < end)                                                                          \
            *(vector *)(end - LANES) = colors;                                                     \
    }

DEFINE_FILLER(fill_by_16, 16, )
#ifdef __x86_64__
DEFINE_FILLER(fill_by_32, 32, [[gnu::target("avx2")]])
DEFINE_FILLER(fill_by_64, 64, [[gnu::target("avx512f")]])
#endif

static run_filler *widest_filler(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f"))
        return fill_by_64;
    if (__builtin_cpu_supports("avx2"))
        return fill_by_32;
#endif
    return fill_by_16;
}

// Rows with no padding between them are one run.
static void fill_rows(const rm_frame *frame, run_filler *fill_run, uint32_t color) {
    if (frame->row_pitch == frame->width) {
        fill_run(frame->pixels, (size_t)frame->width * (size_t)frame->height, color);
        return;
    }
    for (int y = 0; y < frame->height; y++)
        fill_run(rm_frame_at(frame, 0, y), (size_t)frame->width, color);
}

static bool fill(trial *run, int step) {
    fill_rows(&run->frame, widest_filler(), 0xFF204000 | (uint32_t)step);
    return true;
}

const job FILL = {.family = "fill",
                  .role = ROLE_BASELINE,
                  .revision = 1,
                  .has_frame = true,
                  .open = trial_open_frame,
                  .step = fill,
                  .digest = trial_digest_frame};

// In one call, padding and all, which is the C library at its fastest.
static bool set_memory(trial *run, int step) {
    const rm_frame *frame = &run->frame;
    const ptrdiff_t count = frame->row_pitch * (frame->height - 1) + frame->width;
    memset(frame->pixels, step + 1, (size_t)count * sizeof *frame->pixels);
    return true;
}

const job MEMSET = {.family = "memset",
                    .baseline = &FILL,
                    .role = ROLE_BASELINE,
                    .has_frame = true,
                    .open = trial_open_frame,
                    .step = set_memory,
                    .digest = trial_digest_frame};
