// The numbers that commands read and the figures that timedemo prints.
#include "cli/frame_times.h"
#include "support/numbers.h"
#include "support/test.h"

static void whole_numbers_are_plain_digits(void **state) {
    static const char *const bad[] = {
        "", " 1", "1 ", "+1", "-1", "-0", "1x", "0x10", "1.0", "1e3", "18446744073709551616"};
    uint64_t value = 0;
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_false(cli_take_uint64(&(const char *){bad[i]}, '\0', &value));
    assert_true(cli_take_uint64(&(const char *){"18446744073709551615"}, '\0', &value));
    assert_int_equal(value, UINT64_MAX);
    assert_true(cli_take_uint64(&(const char *){"010"}, '\0', &value));
    assert_int_equal(value, 10);
}

static void ints_keep_their_bounds_and_do_not_wrap(void **state) {
    int value = 0;
    assert_false(cli_take_int(&(const char *){"0"}, '\0', 1, 8, &value));
    assert_false(cli_take_int(&(const char *){"9"}, '\0', 1, 8, &value));
    assert_false(cli_take_int(&(const char *){"4294967297"}, '\0', 1, 8, &value));
    const char *size = "1x8";
    assert_true(cli_take_int(&size, 'x', 1, 8, &value) && value == 1);
    assert_true(cli_take_int(&size, '\0', 1, 8, &value) && value == 8);
}

static void reals_are_finite_decimals(void **state) {
    static const char *const bad[] = {"",    " 1",  "1 ",    "nan", "-NAN", "inf", "1e999",
                                      "0x1", "1,5", "1.5.2", "1e",  ".",    "-",   "100.1"};
    double value = 0;
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_false(cli_take_real(&(const char *){bad[i]}, '\0', -100, 100, &value));
    const char *pose = "-.5,1e2";
    assert_true(cli_take_real(&pose, ',', -100, 100, &value) && value == -0.5);
    assert_true(cli_take_real(&pose, '\0', -100, 100, &value) && value == 100);
}

static void words_match_whole(void **state) {
    assert_int_equal(cli_find_word("maze|rooms", "maze"), 0);
    assert_int_equal(cli_find_word("maze|rooms", "rooms"), 1);
    static const char *const bad[] = {"", "room", "roomsy", "maze|rooms", "|"};
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_int_equal(cli_find_word("maze|rooms", bad[i]), -1);
}

static void frame_times_are_ranked(void **state) {
    uint64_t times_ns[200];
    for (size_t i = 0; i < COUNT(times_ns); i++)
        times_ns[i] = (i * 77 % 200 + 1) * 1000; // 1 to 200 µs, shuffled
    const frame_times many = frame_times_summarize(times_ns, COUNT(times_ns));
    assert_true(many.mean_us == 100.5 && many.p50_us == 100);
    assert_true(many.p99_us == 198 && many.worst_us == 200);

    const frame_times one = frame_times_summarize((uint64_t[]){2000}, 1);
    assert_true(one.p50_us == 2 && one.p99_us == 2 && one.fps == 500000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_numbers_are_plain_digits),
        cmocka_unit_test(ints_keep_their_bounds_and_do_not_wrap),
        cmocka_unit_test(reals_are_finite_decimals),
        cmocka_unit_test(words_match_whole),
        cmocka_unit_test(frame_times_are_ranked),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
