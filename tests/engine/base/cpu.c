#include <limits.h>
#include <sched.h>

#include "base/platform.h"
#include "raymark/cpu.h"
#include "support/scratch.h"
#include "support/test.h"

static void version_2_takes_the_tightest_quota_on_the_way_up(void **state) {
    scratch_write_text("membership", "0::/jobs/one/two\n");
    scratch_write_text("root/jobs/one/two/cpu.max", "max 100000\n");
    assert_int_equal(rm_cgroup_cpus("membership", "root"), INT_MAX);
    scratch_write_text("root/jobs/one/cpu.max", "800000 100000\n");
    scratch_write_text("root/jobs/cpu.max", "250000 100000\n");
    assert_int_equal(rm_cgroup_cpus("membership", "root"), 3);
}

static void version_1_is_read_at_the_root_of_a_container(void **state) {
    scratch_write_text("membership", "5:cpuset:/other\n4:cpu,cpuacct:/box/17\n0::/\n");
    scratch_write_text("root/cpu/cpu.cfs_period_us", "100000\n");
    scratch_write_text("root/cpu/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(rm_cgroup_cpus("membership", "root"), INT_MAX);
    scratch_write_text("root/cpu/cpu.cfs_quota_us", "50000\n");
    assert_int_equal(rm_cgroup_cpus("membership", "root"), 1);
}

#ifdef __linux__
static void the_affinity_mask_counts(void **state) {
    cpu_set_t before, one;
    assert_int_equal(sched_getaffinity(0, sizeof before, &before), 0);
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    assert_int_equal(sched_setaffinity(0, sizeof one, &one), 0);
    assert_int_equal(rm_cpu_count(), 1);
    assert_int_equal(sched_setaffinity(0, sizeof before, &before), 0);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(version_2_takes_the_tightest_quota_on_the_way_up),
        SCRATCH_TEST(version_1_is_read_at_the_root_of_a_container),
#ifdef __linux__
        cmocka_unit_test(the_affinity_mask_counts),
#endif
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
