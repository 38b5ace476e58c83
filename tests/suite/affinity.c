// Benchmarks run on the CPUs that they should, with this machine described as a hybrid one.
#include "host/affinity.h"

#include <hwloc.h>
#include <stdlib.h>
#include <string.h>

#include "raymark/cpu.h"
#include "support/scratch.h"
#include "support/test.h"

static hwloc_topology_t topology;

static hwloc_bitmap_t bound_cpus(void) {
    hwloc_bitmap_t cpus = hwloc_bitmap_alloc();
    assert_int_equal(hwloc_get_cpubind(topology, cpus, HWLOC_CPUBIND_THREAD), 0);
    return cpus;
}

static void assert_use_gives(int count, bool single, hwloc_const_bitmap_t expected) {
    assert_true(affinity_use(count, single, nullptr));
    hwloc_bitmap_t cpus = bound_cpus();
    assert_true(hwloc_bitmap_isequal(cpus, expected));
    hwloc_bitmap_free(cpus);
}

static void describe_as_hybrid(hwloc_bitmap_t fast) {
    hwloc_bitmap_t slow = hwloc_bitmap_alloc();
    hwloc_bitmap_andnot(slow, hwloc_topology_get_topology_cpuset(topology), fast);
    assert_int_equal(hwloc_cpukinds_register(topology, slow, 0, 0, nullptr, 0), 0);
    assert_int_equal(hwloc_cpukinds_register(topology, fast, 1, 0, nullptr, 0), 0);
    hwloc_bitmap_free(slow);
    assert_int_equal(hwloc_topology_export_xml(topology, "hybrid.xml", 0), 0);
    setenv("HWLOC_XMLFILE", "hybrid.xml", 1);
    setenv("HWLOC_THISSYSTEM", "1", 1);
}

static void one_thread_gets_the_fastest_kind(void **state) {
    if (!hwloc_topology_get_support(topology)->cpubind->set_thisthread_cpubind ||
        rm_cpu_count() < 2 || hwloc_cpukinds_get_nr(topology, 0) > 1)
        skip();
    hwloc_bitmap_t all = bound_cpus();
    hwloc_bitmap_t fast = hwloc_bitmap_alloc();
    hwloc_bitmap_only(fast, hwloc_bitmap_last(all));
    describe_as_hybrid(fast);

    assert_use_gives(0, true, fast);
    assert_true(affinity_use_kind(1, nullptr));
    assert_false(hwloc_bitmap_isset(fast, (unsigned)affinity_current_cpu()));
    assert_use_gives(0, false, all);
    const bool has_quota = rm_cpu_count() < hwloc_bitmap_weight(all);
    assert_true(affinity_pin(0, nullptr));
    assert_true(has_quota || affinity_current_cpu() == hwloc_bitmap_first(fast));
    assert_use_gives(1, false, fast);
    assert_int_equal(rm_cpu_count(), 1);
    assert_true(affinity_use(2, false, nullptr));
    assert_int_equal(rm_cpu_count(), 2);
    hwloc_bitmap_free(all);
    hwloc_bitmap_free(fast);
}

static void bad_cpu_lists_are_refused(void **state) {
    if (!affinity_is_supported())
        skip();
    const char *const lists[] = {"",    "a",  "0,",  ",0",    "0-",     "-1",
                                 "1-0", "0 ", "0x1", "0-1-2", "9999999"};
    rm_error error;
    for (size_t i = 0; i < COUNT(lists); i++) {
        assert_false(affinity_confine(lists[i], &error));
        assert_non_null(strstr(error.detail, "such as 0-3,8"));
    }
    assert_false(affinity_confine("0,5000-5001", &error));
    assert_non_null(strstr(error.detail, "choose from"));
}

int main(void) {
    if (hwloc_topology_init(&topology) != 0 || hwloc_topology_load(topology) != 0)
        return 1;
    const struct CMUnitTest tests[] = {SCRATCH_TEST(one_thread_gets_the_fastest_kind),
                                       cmocka_unit_test(bad_cpu_lists_are_refused)};
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    hwloc_topology_destroy(topology);
    return failures;
}
