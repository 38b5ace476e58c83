// Filling, averaging, enlarging and copying against the reference, between guard pages.
#include "kernels/kernels.h"
#include "raymark/view.h"
#include "support/guarded.h"
#include "support/isas.h"
#include "support/random_pixels.h"
#include "support/test.h"

enum { ROW = RM_STRIP * sizeof(uint32_t) };

static guarded random_strip(rm_random *random, int rows, bool touch_end) {
    guarded strip = guarded_create((size_t)rows * ROW, touch_end);
    random_opaque_pixels(random, strip.data, (size_t)rows * RM_STRIP);
    return strip;
}

// Writes a strip of `rows` rows.
typedef void resolving(const rm_kernels *kernels, rm_random random, int rows, int factor,
                       uint32_t *strip);

static void check(resolving *resolve, int least_factor, int greatest_factor) {
    rm_random random = {9};
    for (int factor = least_factor; factor <= greatest_factor; factor++)
        for (int trial = 0; trial < 12; trial++) {
            int rows = 1 + (int)rm_random_below(&random, 50);
            guarded expected = guarded_create((size_t)rows * ROW, true);
            resolve(rm_kernels_for(RM_ISA_SCALAR), random, rows, factor, expected.data);
            FOR_EACH_VECTOR_ISA(isa) {
                guarded strip = guarded_create((size_t)rows * ROW, trial % 2);
                resolve(rm_kernels_for(isa), random, rows, factor, strip.data);
                assert_memory_equal(strip.data, expected.data, (size_t)rows * ROW);
                guarded_destroy(strip);
            }
            guarded_destroy(expected);
        }
}

static void fill(const rm_kernels *kernels, rm_random random, int rows, int factor,
                 uint32_t *strip) {
    kernels->fill(strip, (size_t)rows * RM_STRIP, random_pixel(&random));
}

static void average(const rm_kernels *kernels, rm_random random, int rows, int factor,
                    uint32_t *strip) {
    guarded sums = random_strip(&random, 2 * rows, true);
    for (int pass = 0; pass < factor; pass++) {
        guarded samples = random_strip(&random, rows * factor, pass % 2);
        kernels->average(&(rm_average_job){samples.data, sums.data, strip, rows, factor, pass});
        guarded_destroy(samples);
    }
    guarded_destroy(sums);
}

static void average_two(const rm_kernels *kernels, rm_random random, int rows, int factor,
                        uint32_t *strip) {
    guarded left = random_strip(&random, 2 * rows, true);
    guarded right = random_strip(&random, 2 * rows, false);
    kernels->average_two(left.data, right.data, rows, strip);
    guarded_destroy(left);
    guarded_destroy(right);
}

// Into as many strips as `rows` can be split into.
static void enlarge(const rm_kernels *kernels, rm_random random, int rows, int factor,
                    uint32_t *strip) {
    int strips = factor;
    while (rows % strips)
        strips--;
    int height = rows / strips;
    guarded from = random_strip(&random, rm_divide_up(height, factor), true);
    rm_frame to = {strip,    strips * RM_STRIP - rows % 5, height,
                   RM_STRIP, (ptrdiff_t)height * RM_STRIP, true};
    kernels->enlarge(from.data, factor, &to);
    guarded_destroy(from);
}

// Into the end of a single row that takes all but the strip's first few pixels.
static void copy(const rm_kernels *kernels, rm_random random, int rows, int spare,
                 uint32_t *strip) {
    int width = rows * RM_STRIP - spare;
    guarded pixels = random_strip(&random, rows, true);
    rm_frame from = {pixels.data, width, 1, RM_STRIP, RM_STRIP, true};
    rm_frame to = rm_frame_wrap(strip + spare, width, 1, 4 * (ptrdiff_t)width);
    kernels->copy(&from, &to, 0);
    guarded_destroy(pixels);
}

static void filling_equals_the_reference(void **state) {
    check(fill, 1, 1);
}

static void averaging_equals_the_reference(void **state) {
    check(average_two, 2, 2);
    check(average, 3, RM_MAX_SUPERSAMPLE);
}

static void enlarging_equals_the_reference(void **state) {
    check(enlarge, 2, RM_MAX_RETRO);
}

static void copying_equals_the_reference(void **state) {
    check(copy, 0, RM_STRIP - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(filling_equals_the_reference),
        cmocka_unit_test(averaging_equals_the_reference),
        cmocka_unit_test(enlarging_equals_the_reference),
        cmocka_unit_test(copying_equals_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
