// Two machines that report one workload version did the same work.
#include <inttypes.h>

#include "base/hash.h"
#include "suites/catalogue.h"
#include "suites/measure.h"
#include "support/test.h"

// A hash of all the work of each version. A new one is added at the end, and none is ever changed.
static const uint64_t VERSIONS[] = {
    [1] = 0x287b66dafa89a0a6,
};

// Larger worlds take seconds to make. The long test suite.everything covers them, as does any run.
enum { LARGEST_MAP = 256, LARGEST_TEXTURE = 500 };

static catalogue list;

static const hashes *recorded_for(const benchmark *bench) {
    const hashes *recorded = recorded_hashes(bench->key);
    if (!recorded)
        fail_msg("%s has no hashes: build the target record-hashes", bench->key);
    return recorded;
}

static void recorded_work_is_that_of_this_version(void **state) {
    uint64_t hash = 0;
    for (int i = 0; i < list.count; i++)
        if (list.items[i].chosen)
            hash = rm_hash_value(hash, recorded_for(&list.items[i])->work);
    if (WORKLOAD_VERSION != COUNT(VERSIONS) - 1 || hash != VERSIONS[COUNT(VERSIONS) - 1])
        fail_msg("the workload has changed: raise WORKLOAD_VERSION, and add 0x%016" PRIx64
                 " to VERSIONS",
                 hash);
}

static void work_is_as_recorded(void **state) {
    benchmark *order[SAMPLER_MAX_SAMPLES];
    int count = catalogue_order(&list, order);
    world place = {0};
    for (int i = 0; i < count; i++) {
        const benchmark *bench = order[i];
        const stage *setting = bench->stage;
        if (setting && (bench->size > LARGEST_MAP || setting->texture_side > LARGEST_TEXTURE))
            continue;
        uint64_t work = 0;
        assert_true(measure_work(bench, &place, &work, NULL));
        if (work != recorded_for(bench)->work)
            fail_msg("%s has changed: build the target record-hashes", bench->key);
    }
    world_leave(&place);
}

static void names_are_unique_and_baselines_exist(void **state) {
    for (benchmark *bench = list.items; bench < list.items + list.count; bench++) {
        assert_ptr_equal(catalogue_find(&list, bench->name), bench);
        assert_true(!bench->baseline[0] || catalogue_find(&list, bench->baseline));
    }
}

static void the_round_trip_is_timed_beside_the_threads(void **state) {
    catalogue_fill(&list, NULL);
    catalogue_choose(&list, NULL, false);
    benchmark *order[SAMPLER_MAX_SAMPLES];
    int count = catalogue_order(&list, order), at = 1;
    while (at < count - 1 && order[at] != catalogue_find(&list, "pool/dispatch/1"))
        at++;
    assert_string_equal(order[at - 1]->key, "frame/threads/1024x768");
}

int main(void) {
    catalogue_fill_keys(&list);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recorded_work_is_that_of_this_version),
        cmocka_unit_test(work_is_as_recorded),
        cmocka_unit_test(names_are_unique_and_baselines_exist),
        cmocka_unit_test(the_round_trip_is_timed_beside_the_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
