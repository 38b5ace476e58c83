// Input past a limit is refused by name, and before memory is spent on it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/scene_text.h"
#include "support/scratch.h"
#include "support/test.h"

#define ROOM "111\n1N1\n111\n"

static char *text;
static size_t text_size;

static void add(const char *part, size_t times) {
    size_t size = strlen(part);
    char *longer = realloc(text, text_size + times * size + 1);
    if (!longer)
        abort();
    text = longer;
    for (size_t i = 0; i < times; i++, text_size += size)
        memcpy(text + text_size, part, size + 1);
}

// Reads what was added, which must be refused with these words, or open if there are none.
static void expect(const char *path, const char *words) {
    for (int lenient = 0; lenient < 2; lenient++) {
        reading result = {};
        result.scene = rm_read_scene_text(text, text_size, path,
                                          &(rm_scene_options){.lenient = lenient}, &result.error);
        if (words &&
            (result.error.reason != RM_LIMIT_EXCEEDED || !strstr(result.error.detail, words)))
            fail_msg("wanted '%s' %s", words, rm_error_format(&result.error, "but got").text);
        if (!words)
            assert_opens(&result);
        rm_description_destroy(result.scene);
    }
    free(text);
    text = nullptr;
    text_size = 0;
}

static void a_side_may_be_as_long_as_the_limit_and_no_longer(void **state) {
    for (int past = 0; past < 2; past++) {
        const char *words = past ? "limit is 16384 cells a side" : nullptr;
        add(TINY_HEADER ROOM, 1);
        add("1", RM_MAX_MAP_SIDE + past);
        expect("wide.cub", words);
        add(TINY_HEADER ROOM, 1);
        add("\n", RM_MAX_MAP_SIDE - 4 + past);
        add("1\n\n\n", 1);
        expect("tall.cub", words);
        add("111\n1P1\n1C1\n1E1\n", 1);
        add("111\n", RM_MAX_MAP_SIDE - 4 + past);
        expect("tall.ber", words);
    }
}

static void a_small_ragged_file_cannot_ask_for_too_many_cells(void **state) {
    add(TINY_HEADER ROOM, 1);
    add("1", RM_MAX_MAP_SIDE);
    add("\n1", RM_MAX_MAP_CELLS / RM_MAX_MAP_SIDE - 3);
    expect("a.cub", "limit is 67108864");
}

static void segments_are_limited_in_number_and_in_length(void **state) {
    add(TINY_HEADER, 1);
    add("SEG 0 0 1 1 a\n", RM_MAX_SEGMENTS + 1);
    add(ROOM, 1);
    expect("a.cub", "limit is 1000000");

    add(TINY_HEADER, 1);
    add("SEG 0 0 16384 0 a\n", RM_MAX_SEGMENT_REACH / RM_MAX_MAP_SIDE);
    add(ROOM, 1);
    add("1", RM_MAX_MAP_SIDE);
    expect("a.cub", "limit is 33554432");
}

static void texture_names_are_limited(void **state) {
    add(TINY_HEADER, 1);
    for (int i = 0; i <= 4000; i++) {
        char line[32];
        snprintf(line, sizeof line, "SEG 0 0 1 1 %d.png\n", i);
        add(line, 1);
    }
    add(ROOM, 1);
    expect("a.cub", "limit is 4000");
}

// The built-in pictures would fill the memory cap if they were painted before the fifth is seen.
static void textures_are_added_up_before_any_is_decoded(void **state) {
    add("NO builtin:brick@8192\nSO builtin:stone@8192\nWE builtin:wood@8192\n"
        "EA builtin:moss@8192\nF builtin:grass@1\nC 1,1,1\n" ROOM,
        1);
    expect("a.cub", "1 GiB");
}

static void a_huge_file_is_not_read(void **state) {
    scratch_write_text("a.cub", "");
    assert_int_equal(truncate("a.cub", (off_t)RM_MAX_SCENE_FILE + 1), 0);
    rm_error error;
    assert_false(rm_scene_check("a.cub", nullptr, &error));
    assert_int_equal(error.reason, RM_LIMIT_EXCEEDED);
    assert_non_null(strstr(error.detail, "limit is 256 MiB"));
}

// Sanitizers reserve far more address space than the cap allows.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

int main(void) {
#ifndef SANITIZED
    setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30});
#endif
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_side_may_be_as_long_as_the_limit_and_no_longer),
        cmocka_unit_test(a_small_ragged_file_cannot_ask_for_too_many_cells),
        cmocka_unit_test(segments_are_limited_in_number_and_in_length),
        cmocka_unit_test(texture_names_are_limited),
        cmocka_unit_test(textures_are_added_up_before_any_is_decoded),
        SCRATCH_TEST(a_huge_file_is_not_read),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
