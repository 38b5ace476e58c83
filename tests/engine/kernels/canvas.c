// Every ISA's canvas kernels against the reference, between guard pages.
#include <string.h>

#include "base/hash.h"
#include "base/math.h"
#include "kernels/kernels.h"
#include "kernels/pixel.h"
#include "raymark/frame.h"
#include "support/guarded.h"
#include "support/isas.h"
#include "support/test.h"

enum { ROUNDS = 200, MOST_ROWS = 70, MOST_BUFFERS = 3 };

// One call of a kernel. Its input depends only on the seed, and its output is the first buffer.
typedef struct trial {
    rm_random random;
    bool touch_end;
    guarded buffers[MOST_BUFFERS];
    size_t sizes[MOST_BUFFERS];
    int count;
} trial;

static int between(trial *trial, int low, int high) {
    return low + (int)rm_random_below(&trial->random, high - low + 1);
}

static void *take(trial *trial, size_t size) {
    trial->sizes[trial->count] = size;
    trial->buffers[trial->count] = guarded_create(size, trial->touch_end);
    return trial->buffers[trial->count++].data;
}

static uint32_t *take_pixels(trial *trial, int rows, ptrdiff_t pitch, bool opaque) {
    size_t count = (rows - 1) * pitch + RM_STRIP;
    uint32_t *pixels = take(trial, count * sizeof *pixels);
    for (size_t i = 0; i < count; i++) {
        uint32_t cover = opaque ? 256 : rm_clamp(between(trial, -64, 320), 0, 256);
        pixels[i] = rm_pixel_scale(rm_random_next(&trial->random) | RM_OPAQUE, cover);
    }
    return pixels;
}

static void call_tiles(trial *trial, const rm_kernels *kernels) {
    rm_tiles_job job = {.rows = between(trial, 1, MOST_ROWS)};
    job.side = between(trial, 1, 40);
    job.skipped = between(trial, 0, job.side - 1);
    job.pitch = between(trial, RM_STRIP, 50);
    job.pixels = take_pixels(trial, job.rows, RM_STRIP, true);
    const uint32_t *pictures[2], *tiles[2][MOST_ROWS + 1];
    for (int i = 0; i < 2; i++)
        pictures[i] = take_pixels(trial, job.side + 1, job.pitch, false);
    job.left_column = between(trial, 0, 1) * RM_STRIP;
    job.right_column = between(trial, 0, 1) * RM_STRIP;
    for (int i = 0; i < 2 * (MOST_ROWS + 1); i++)
        tiles[i % 2][i / 2] = pictures[between(trial, 0, 1)];
    job.left = tiles[0];
    job.right = tiles[1];
    kernels->canvas_tiles(&job);
}

static void call_blend(trial *trial, const rm_kernels *kernels) {
    int rows = between(trial, 1, MOST_ROWS), pitch = between(trial, RM_STRIP, 50);
    uint32_t *pixels = take_pixels(trial, rows, RM_STRIP, true);
    kernels->canvas_blend(pixels, rows, take_pixels(trial, rows, pitch, false), pitch);
}

static void call_bar(trial *trial, const rm_kernels *kernels) {
    int rows = between(trial, 1, MOST_ROWS), first = between(trial, -20, 20);
    uint32_t *pixels = take_pixels(trial, rows, RM_STRIP, true);
    kernels->canvas_bar(pixels, rows, first, first + between(trial, 0, 30), 0xFF123456);
}

static void call_stroke(trial *trial, const rm_kernels *kernels) {
    rm_stroke_job job = {.rows = between(trial, 1, MOST_ROWS)};
    job.pixels = take_pixels(trial, job.rows, RM_STRIP, true);
    job.x = (float)rm_random_between(&trial->random, -8, 24);
    job.y = (float)rm_random_between(&trial->random, -8, job.rows);
    if (between(trial, 0, 4)) {
        job.dx = (float)rm_random_between(&trial->random, -40, 40);
        job.dy = (float)rm_random_between(&trial->random, -40, 40);
        job.per_length_squared = 1 / (job.dx * job.dx + job.dy * job.dy);
    }
    job.reach = (float)rm_random_between(&trial->random, 1, 12);
    job.color = rm_random_next(&trial->random) | RM_OPAQUE;
    kernels->canvas_stroke(&job);
}

static void call_paint(trial *trial, const rm_kernels *kernels) {
    rm_paint_job job = {.rows = between(trial, 1, MOST_ROWS)};
    job.pitch = between(trial, RM_STRIP, 50);
    job.ink_pitch = between(trial, 0, 40);
    job.scale = between(trial, 1, 8);
    job.phase = between(trial, 0, job.scale - 1);
    job.pixels = take_pixels(trial, job.rows, job.pitch, true);
    job.palette = take_pixels(trial, 1, RM_PALETTE, false);
    size_t size = (job.rows - 1) / job.scale * job.ink_pitch + RM_STRIP;
    uint8_t *inks = take(trial, size);
    for (size_t i = 0; i < size; i++)
        inks[i] = between(trial, 0, RM_PALETTE - 1);
    job.inks = inks;
    kernels->canvas_paint(&job);
}

static void release(const trial *trial) {
    for (int i = 0; i < trial->count; i++)
        guarded_destroy(trial->buffers[i]);
}

static void compare_with_reference(void (*call)(trial *, const rm_kernels *)) {
    for (int seed = 0; seed < ROUNDS; seed++) {
        const trial fresh = {.random = {seed}, .touch_end = seed % 2};
        trial expected = fresh;
        call(&expected, rm_kernels_for(RM_ISA_SCALAR));
        FOR_EACH_VECTOR_ISA(isa) {
            trial actual = fresh;
            call(&actual, rm_kernels_for(isa));
            if (memcmp(actual.buffers[0].data, expected.buffers[0].data, expected.sizes[0]) != 0)
                fail_msg("%s differs at seed %d", rm_isa_name(isa), seed);
            release(&actual);
        }
        release(&expected);
    }
}

static void tiles_match(void **state) {
    compare_with_reference(call_tiles);
}

static void blend_matches(void **state) {
    compare_with_reference(call_blend);
}

static void bar_matches(void **state) {
    compare_with_reference(call_bar);
}

static void stroke_matches(void **state) {
    compare_with_reference(call_stroke);
}

static void paint_matches(void **state) {
    compare_with_reference(call_paint);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_match),   cmocka_unit_test(blend_matches),
        cmocka_unit_test(bar_matches),   cmocka_unit_test(stroke_matches),
        cmocka_unit_test(paint_matches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
