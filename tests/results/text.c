#include "format/text.h"

#include <math.h>

#include "format/table.h"
#include "support/invented.h"

static const char *through(void (*put)(FILE *, const char *), const char *text) {
    FILE *out = capture_begin();
    put(out, text);
    return capture_end(out);
}

static void hostile_text_stays_text(void **state) {
    assert_string_equal(through(text_put_plain, HOSTILE), "=<script>\"'&|*_[a](b)`\\?[2J???");
    assert_string_equal(through(text_put_html, HOSTILE),
                        "=&#60;script&#62;&#34;&#39;&#38;|*_[a](b)`\\?[2J???");
    assert_string_equal(through(text_put_markdown, HOSTILE),
                        "=&#60;script&#62;\"'&#38;\\|\\*\\_\\[a\\](b)\\`\\\\?\\[2J???");
    assert_string_equal(through(text_put_markdown, "a://b WWW.c 1.5"), "a\\://b WWW\\.c 1.5");
    assert_string_equal(through(text_put_csv, HOSTILE), "\"'=<script>\"\"'&|*_[a](b)`\\?[2J???\"");
}

static void copies_are_whole_printable_characters(void **state) {
    char copy[6];
    const char *const cases[][2] = {{"Zoë", "Zoë"},
                                    {"日本語", "日"},
                                    {"\xc0\xaf", "??"},
                                    {"\xed\xa0\x80", "???"},
                                    {"\xe2\x80", "??"},
                                    {"a\xc2\x9b", "a?"},
                                    {"\xf4\x90\x80\x80", "????"},
                                    {"", ""}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        TEXT_COPY(copy, cases[i][0]);
        assert_string_equal(copy, cases[i][1]);
    }
}

static void no_text_is_a_command_in_a_log(void **state) {
    assert_string_equal(through(text_put_plain, "  ::error::boom"), "  \\::error::boom");
    assert_string_equal(through(text_put_plain, "a ##[error]b"), "a #\\#[error]b");
    assert_string_equal(through(text_put_plain, "std::sort #1"), "std::sort #1");
    assert_string_equal(through(text_put_markdown, "::a"), "\\::a");
}

static void text_is_cut_and_wrapped_by_width(void **state) {
    assert_int_equal(text_width("e\u0301한🚀⌚"), 7);
    assert_string_equal(text_shorten("日本語です", 6).text, "日本…");
    assert_string_equal(text_shorten("日本語", 6).text, "日本語");
    FILE *out = capture_begin();
    markup_paragraph(out, MARKUP_TERMINAL, phrase_of("%098d ::error::boom", 0).text);
    assert_contains(capture_end(out), "0\n\\::error::boom\n\n");
}

static void figures_keep_three_digits(void **state) {
    assert_string_equal(phrase_number(0.5123).text, "0.512");
    assert_string_equal(phrase_number(9.996).text, "10.0");
    assert_string_equal(phrase_number(999.6).text, "1,000");
    assert_string_equal(phrase_number(1234567).text, "1,234,567");
    assert_string_equal(phrase_duration(41700).text, "41.7 µs");
    assert_string_equal(phrase_duration(999700).text, "1.00 ms");
    assert_string_equal(phrase_without_zeros(phrase_duration(1e7)).text, "10 ms");
    assert_string_equal(phrase_without_zeros(phrase_duration(1500)).text, "1.5 µs");
    assert_string_equal(phrase_margin((estimate){100, 99, 101.2}).text, "±1.2%");
    assert_string_equal(phrase_margin((estimate){100, 0, INFINITY}).text, "±?");
    assert_string_equal(phrase_ratio((estimate){1.01, 0.984, 1.036}).text, "1.01× (0.98–1.04)");
}

static void columns_line_up_by_width(void **state) {
    table grid = {.columns = 2, .text_columns = 1};
    const char *const cells[] = {"Name", "Time", "日本語", "1 µs", "a", ""};
    for (size_t i = 0; i < COUNT(cells); i++)
        table_add(&grid, "%s", cells[i]);
    FILE *out = capture_begin();
    assert_true(table_finish(&grid, out, MARKUP_TERMINAL));
    assert_string_equal(capture_end(out), "Name    Time\n日本語  1 µs\na\n\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hostile_text_stays_text),
        cmocka_unit_test(copies_are_whole_printable_characters),
        cmocka_unit_test(no_text_is_a_command_in_a_log),
        cmocka_unit_test(text_is_cut_and_wrapped_by_width),
        cmocka_unit_test(figures_keep_three_digits),
        cmocka_unit_test(columns_line_up_by_width),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
