#include <string.h>

#include "base/error.h"
#include "raymark/base.h"
#include "support/test.h"

static rm_error blamed(const char *text, size_t offset) {
    rm_error error;
    rm_fail(&error, RM_INVALID_CHARACTER, "fix %s", "it");
    rm_blame_text(&error, "a.cub", text, strlen(text), offset);
    return error;
}

static void formats_the_place_the_line_and_a_caret(void **state) {
    rm_error error = blamed("111\r\n1x1\r\n111", 6);
    assert_string_equal(rm_error_format(&error, "Error").text,
                        "Error\na.cub:2:2: Invalid character: fix it\n    1x1\n     ^\n");
}

static void leaves_out_what_it_lacks(void **state) {
    rm_error error;
    rm_fail_memory(&error, "a test");
    assert_string_equal(rm_error_format(&error, "Error").text,
                        "Error\nOut of memory: not enough memory for a test\n");
    rm_blame_file(&error, "a.cub");
    assert_string_equal(rm_error_format(&error, "Warning").text,
                        "Warning\na.cub: Out of memory: not enough memory for a test\n");
    error = blamed("111\n", 4);
    assert_string_equal(rm_error_format(&error, "Error").text,
                        "Error\na.cub:2:1: Invalid character: fix it\n");
}

static void escapes_what_cannot_be_seen_and_keeps_accents(void **state) {
    rm_error error = blamed("é\t\x1B\xFF\xC2\x9Bx", 7);
    assert_string_equal(error.excerpt, "é\\t\\x1B\\xFF\\xC2\\x9Bx");
    assert_int_equal(error.caret, 19);
    assert_int_equal(error.column, 6);
    rm_fail(&error, RM_UNKNOWN_KEY, "%s", "two\nlines");
    rm_blame_file(&error, "\x1B[2J.cub");
    assert_string_equal(error.detail, "two\\x0Alines");
    assert_string_equal(error.file, "\\x1B[2J.cub");
}

static void cuts_a_long_line_around_the_fault(void **state) {
    static const char fillers[] = "1\x01";
    for (const char *filler = fillers; *filler; filler++) {
        for (size_t offset = 0; offset < 300; offset++) {
            char line[301] = "";
            memset(line, *filler, 300);
            line[offset] = '!';
            rm_error error = blamed(line, offset);
            assert_int_equal(error.column, offset + 1);
            assert_int_equal(error.excerpt[error.caret], '!');
            assert_non_null(strstr(error.excerpt, "..."));
            assert_true(*filler != '1' || strlen(error.excerpt) < 70);
        }
    }
}

static void a_detail_may_quote_the_one_before(void **state) {
    rm_error error;
    rm_fail(&error, RM_CANNOT_OPEN_FILE, "inner");
    rm_fail(&error, RM_CANNOT_OPEN_TEXTURE, "outer: %s", error.detail);
    assert_string_equal(error.detail, "outer: inner");
}

static void formats_any_error_within_its_bounds(void **state) {
    assert_string_equal(rm_error_format(nullptr, nullptr).text, "No error: \n");
    rm_error error;
    memset(&error, 'x', sizeof error);
    const rm_error_text full = rm_error_format(&error, "Error");
    assert_string_equal(strchr(full.text, '\0') - 3, " ^\n");
    assert_false(rm_blame_file(&error, nullptr));
    assert_string_equal(error.file, "");
}

static void escapes_into_any_room(void **state) {
    static const char *const expected[] = {"",     "",      "",        "...",    "a...",
                                           "a...", "aé...", "aé\\x1B", "aé\\x1B"};
    for (size_t i = 0; i < COUNT(expected); i++) {
        char *out = test_malloc(i + 1);
        rm_escape(out, i + 1, "aé\x1B");
        assert_string_equal(out, expected[i]);
        test_free(out);
    }
    char out[64];
    rm_escape(out, sizeof out, "👩\u200D🔬\uFFFE\u2028");
    assert_string_equal(out, "👩\u200D🔬\\xEF\\xBF\\xBE\\xE2\\x80\\xA8");
    rm_escape(nullptr, 0, "text");
}

static void every_reason_has_its_own_name(void **state) {
    for (int a = RM_OK; a <= RM_NO_VALID_PATH + 1; a++)
        for (int b = RM_OK; b < a; b++)
            assert_string_not_equal(rm_reason_name(a), rm_reason_name(b));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formats_the_place_the_line_and_a_caret),
        cmocka_unit_test(leaves_out_what_it_lacks),
        cmocka_unit_test(escapes_what_cannot_be_seen_and_keeps_accents),
        cmocka_unit_test(cuts_a_long_line_around_the_fault),
        cmocka_unit_test(a_detail_may_quote_the_one_before),
        cmocka_unit_test(formats_any_error_within_its_bounds),
        cmocka_unit_test(escapes_into_any_room),
        cmocka_unit_test(every_reason_has_its_own_name),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
