#include "host/machine.h"

#include <stdlib.h>

#include "host/arm_names.h"
#include "host/conditions.h"
#include "raymark/cpu.h"
#include "support/invented.h"

static topology shape;

static int free_topology(void **state) {
    topology_free(&shape);
    return 0;
}

static machine described(const char *xml, const char *cpuinfo) {
    topology_free(&shape);
    assert_true(topology_load(&shape, xml, cpuinfo ? cpuinfo : "/dev/null", nullptr));
    return machine_describe(&shape);
}

static void assert_first_threads_get(int count, const char *list) {
    hwloc_bitmap_t cpus = topology_choose(&shape, 0, count);
    assert_string_equal(topology_list(cpus).text, list);
    hwloc_bitmap_free(cpus);
}

// Two of its four performance cores turbo higher, which makes them no kind of their own.
static void hybrid_intel(void **state) {
    const machine host = described(DATA "hybrid-intel.xml", nullptr);
    assert_string_equal(host.cpu, "Invented hybrid CPU");
    assert_int_equal(host.cores, 8);
    assert_int_equal(host.cpus, 12);
    assert_int_equal(host.smt, 2);
    assert_int_equal(host.l1d_bytes, 48 << 10);
    assert_int_equal(host.kind_count, 2);
    assert_string_equal(host.kinds[0].name, "IntelCore");
    assert_int_equal(host.kinds[0].cpus, 8);
    assert_int_equal(host.kinds[1].max_mhz, 3500);
    assert_string_equal(machine_caches(&host).text,
                        "L1 4 × 48 KiB + 4 × 32 KiB, L2 4 × 1.25 MiB + 2 MiB, L3 12 MiB");
    assert_first_threads_get(2, "0,2");
    assert_first_threads_get(5, "0,2,4,6,8");
    assert_first_threads_get(9, "0-2,4,6,8-11");
}

// hwloc before 2.11.2 says nothing of an ARM core's make, so neither do these two topologies.
static void big_little_with_the_fast_cores_last(void **state) {
    machine host = described(DATA "big-little.xml", DATA "big-little.cpuinfo");
    assert_string_equal(host.cpu, "Arm Cortex-A76 + Arm Cortex-A55");
    assert_int_equal(host.kind_count, 2);
    assert_int_equal(host.l1d_bytes, 64 << 10);
    assert_first_threads_get(4, "4-7");

    hwloc_bitmap_clr_range(shape.usable, 4, 7);
    host = machine_describe(&shape);
    assert_string_equal(host.cpu_list, "0-3");
    assert_int_equal(topology_fastest_kind(&shape), 1);
    assert_int_equal(host.l1d_bytes, 32 << 10);
}

static void arm_servers_have_names(void **state) {
    const machine host = described(DATA "graviton.xml", DATA "graviton.cpuinfo");
    assert_string_equal(host.cpu, "Arm Neoverse-V1");
    assert_int_equal(host.kind_count, 1);
    assert_int_equal(host.kinds[0].cpus, 2);
    assert_string_equal(arm_core_name(0x51, 0xd49).text, "Qualcomm part 0xd49");
    assert_string_equal(arm_core_name(0x01, 0x002).text, "ARM implementer 0x01 part 0x002");
}

static void two_sockets(void **state) {
    const machine host = described(DATA "two-sockets.xml", nullptr);
    assert_int_equal(host.sockets, 2);
    assert_int_equal(host.cores, 4);
    assert_int_equal(host.memory_bytes, 16LL << 30);
    assert_contains(machine_caches(&host).text, "L3 2 × 16 MiB");
    assert_first_threads_get(4, "0-3");
}

static void two_different_l3s_are_both_shown(void **state) {
    const machine host = described(DATA "two-l3.xml", nullptr);
    assert_contains(machine_caches(&host).text, "L3 96 MiB + 32 MiB");
}

static void more_than_1024_cpus(void **state) {
    setenv("HWLOC_SYNTHETIC", "pack:4 core:160 pu:2", 1);
    const bool loaded = topology_load(&shape, nullptr, "/dev/null", nullptr);
    unsetenv("HWLOC_SYNTHETIC");
    assert_true(loaded);
    hwloc_bitmap_t last = topology_choose(&shape, 1279, 1280);
    assert_string_equal(topology_list(last).text, "1279");
    hwloc_bitmap_free(last);
}

static void conditions_are_measured(void **state) {
    const conditions found = conditions_end(conditions_begin(1));
    assert_true(found.ghz > 0 && (found.ghz < 10 || build_is_emulated()));
    assert_true(found.lost >= 0 && found.lost <= 1 && found.round_trip_ns == 0);
    assert_true(found.issue_width > 0 && found.top_issue_width > 0);
    // With no second CPU free there is no round trip, and the probe must still end.
    assert_true(conditions_end(conditions_begin(2)).round_trip_ns >= 0);
}

static void this_machine_and_build_are_described(void **state) {
    result run;
    assert_true(result_begin(&run, 1, nullptr));
    assert_true(run.machine.cpu[0] && run.machine.os[0] && run.build.compiler[0]);
    assert_int_equal(run.machine.usable_cpus, rm_cpu_count());
    assert_contains(run.build.flags, "-ffp-contract=off");
    assert_lacks(run.build.flags, "/");
#ifdef __SANITIZE_ADDRESS__
    assert_true(run.marks & MARK_SANITIZED);
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(hybrid_intel, free_topology),
        cmocka_unit_test_teardown(big_little_with_the_fast_cores_last, free_topology),
        cmocka_unit_test_teardown(arm_servers_have_names, free_topology),
        cmocka_unit_test_teardown(two_sockets, free_topology),
        cmocka_unit_test_teardown(two_different_l3s_are_both_shown, free_topology),
        cmocka_unit_test_teardown(more_than_1024_cpus, free_topology),
        cmocka_unit_test(conditions_are_measured),
        cmocka_unit_test(this_machine_and_build_are_described),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
