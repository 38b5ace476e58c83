// After a benchmark's first frame, none allocates, wherever the camera goes.
#include <stdatomic.h>

#include "suites/catalogue.h"
#include "suites/jobs/jobs.h"
#include "support/test.h"

// Beyond these a frame is slower but no different.
enum { LARGEST_MAP = 128, WIDEST_FRAME = 1024, LARGEST_TEXTURE = 500, FRAMES = 6 };

static atomic_int allocations;

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker's names
#define COUNTED(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        allocations++;                                                                             \
        return __real_##name arguments;                                                            \
    }

COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *block, size_t size), (block, size))
COUNTED(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

static catalogue list;
static world place;

static bool is_small_frame(const benchmark *bench) {
    return (bench->job == &FRAME || bench->job == &OVERLAY) && bench->size <= LARGEST_MAP &&
           bench->width <= WIDEST_FRAME && bench->scenario->texture_side <= LARGEST_TEXTURE &&
           bench->view.supersample <= 2;
}

static void draw_without_allocating(const benchmark *bench) {
    assert_true(world_enter(&place, bench->scenario, bench->size, nullptr));
    trial run = {.bench = bench, .world = &place};
    allocations = 0;
    assert_true(bench->job->open(&run) && bench->job->step(&run, 0));
    assert_int_not_equal(allocations, 0);

    allocations = 0;
    for (int i = 1; i <= FRAMES; i++)
        assert_true(bench->job->step(&run, i * (bench->steps - 1) / FRAMES));
    if (allocations)
        fail_msg("%s allocates during a frame", bench->name);
    trial_close(&run);
}

static void frames_do_not_allocate(void **state) {
    catalogue_fill_keys(&list);
    benchmark *order[SAMPLER_MAX_SAMPLES];
    int count = catalogue_order(&list, order);
    for (int i = 0; i < count; i++)
        if (is_small_frame(order[i]))
            draw_without_allocating(order[i]);
    world_leave(&place);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(frames_do_not_allocate)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
