// The affinity calls, against a stand-in for a Linux kernel with 4,096 CPUs.
#include <errno.h>
#include <sched.h>
#include <string.h>

#include "base/platform.h"
#include "support/test.h"

#ifdef __linux__

enum { CPUS = 4096, RUNNING_ON = 3000 };

static cpu_set_t allowed[CPUS / (8 * sizeof(cpu_set_t))];

// These take the place of the C library's. As the kernel does, they refuse a mask that is too
// small. NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
int sched_getcpu(void) {
    return RUNNING_ON;
}

int sched_getaffinity(pid_t process, size_t size, cpu_set_t *mask) {
    if (size < sizeof allowed)
        return -1;
    memset(mask, 0, size);
    memcpy(mask, allowed, sizeof allowed);
    return 0;
}

int sched_setaffinity(pid_t process, size_t size, const cpu_set_t *mask) {
    memset(allowed, 0, sizeof allowed);
    memcpy(allowed, mask, size < sizeof allowed ? size : sizeof allowed);
    return 0;
}

int pthread_getaffinity_np(pthread_t thread, size_t size, cpu_set_t *mask) {
    return sched_getaffinity(0, size, mask) ? EINVAL : 0;
}

int pthread_setaffinity_np(pthread_t thread, size_t size, const cpu_set_t *mask) {
    return sched_setaffinity(0, size, mask);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void a_thread_is_barred_from_a_high_cpu_and_let_back(void **state) {
    memset(allowed, 0xFF, sizeof allowed);
    assert_int_equal(rm_thread_bar_from_my_cpu(pthread_self()), RUNNING_ON);
    assert_false(CPU_ISSET_S(RUNNING_ON, sizeof allowed, allowed));
    assert_int_equal(CPU_COUNT_S(sizeof allowed, allowed), CPUS - 1);
    rm_thread_lift_bar(RUNNING_ON);
    assert_int_equal(CPU_COUNT_S(sizeof allowed, allowed), CPUS);
}

#else

static void a_thread_is_barred_from_a_high_cpu_and_let_back(void **state) {
    skip();
}

#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thread_is_barred_from_a_high_cpu_and_let_back)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
