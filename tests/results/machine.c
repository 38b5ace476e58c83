#include "host/machine.h"

#include "host/arm_names.h"
#include "raymark/cpu.h"
#include "support/invented.h"

static machine described(const char *path) {
    machine host;
    assert_true(machine_describe_xml(&host, path, NULL));
    return host;
}

static void the_fastest_cores_may_come_first(void **state) {
    const machine host = described(DATA "fast-first.xml");
    assert_string_equal(host.cpu, "Invented hybrid CPU");
    assert_string_equal(host.fastest_cpus, "0-1");
    assert_int_equal(host.cores, 3);
    assert_int_equal(host.cpus, 4);
    assert_int_equal(host.smt, 2);
    assert_int_equal(host.l1d_bytes, 49152);
    assert_int_equal(host.kind_count, 2);
    assert_string_equal(host.kinds[0].name, "IntelCore");
    assert_int_equal(host.kinds[1].max_mhz, 3500);
}

static void the_fastest_cores_may_come_last(void **state) {
    const machine host = described(DATA "fast-last.xml");
    assert_string_equal(host.fastest_cpus, "2");
    assert_int_equal(host.l1d_bytes, 65536);
    assert_int_equal(host.kinds[0].max_mhz, 2400);
}

static void equal_cores_need_no_choice(void **state) {
    const machine host = described(DATA "one-kind.xml");
    assert_string_equal(host.fastest_cpus, "");
    assert_int_equal(host.kind_count, 1);
    assert_int_equal(host.kinds[0].cpus, 2);
}

static void arm_cpus_have_names(void **state) {
    assert_string_equal(described(DATA "one-kind.xml").cpu, "Arm Neoverse-N2");
    assert_string_equal(arm_core_name(0x51, 0xd49).text, "Qualcomm part 0xd49");
    assert_string_equal(arm_core_name(0x01, 0x002).text, "ARM implementer 0x01 part 0x002");
}

static void this_machine_and_build_are_described(void **state) {
    result run;
    assert_true(result_begin(&run, 1, NULL));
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
        cmocka_unit_test(the_fastest_cores_may_come_first),
        cmocka_unit_test(the_fastest_cores_may_come_last),
        cmocka_unit_test(equal_cores_need_no_choice),
        cmocka_unit_test(arm_cpus_have_names),
        cmocka_unit_test(this_machine_and_build_are_described),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
