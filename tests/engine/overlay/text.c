// The font, figures, and what the HUD remembers.
#include <string.h>

#include "overlay/font.h"
#include "support/test.h"

typedef struct glyph {
    uint8_t memory[RM_PANEL_BYTES(8, RM_GLYPH_HEIGHT)];
} glyph;

static glyph draw(const char *text) {
    glyph glyph;
    rm_panel panel = rm_panel_make(glyph.memory, 8, RM_GLYPH_HEIGHT, RM_INK_SHADE);
    assert_int_equal(rm_panel_text(&panel, 0, 0, RM_INK_WHITE, text), RM_GLYPH_ADVANCE);
    return glyph;
}

static void every_glyph_is_its_own(void **state) {
    glyph glyphs[97] = {draw("µ"), draw("×")};
    for (int letter = ' '; letter <= '~'; letter++)
        glyphs[2 + letter - ' '] = draw((char[]){(char)letter, 0});
    for (size_t i = 0; i < COUNT(glyphs); i++)
        for (size_t k = 0; k < i; k++)
            assert_memory_not_equal(&glyphs[i], &glyphs[k], sizeof(glyph));
}

static void other_characters_are_one_question_mark(void **state) {
    const char *others[] = {"é", "€", "\x1B", "\x7F", "\xC2", "\x80\x80"};
    glyph mark = draw("?");
    for (size_t i = 0; i < COUNT(others); i++) {
        glyph drawn = draw(others[i]);
        assert_memory_equal(&drawn, &mark, sizeof mark);
        assert_int_equal(rm_text_length(others[i]), 1);
    }
}

static void times_have_three_digits(void **state) {
    static const struct {
        uint64_t ns;
        const char *text;
    } cases[] = {
        {4, "0.00 µs"},        {905, "0.91 µs"},
        {9994, "9.99 µs"},     {9995, "10.0 µs"},
        {52149, "52.1 µs"},    {999499, "999 µs"},
        {999500, "1.00 ms"},   {16666666, "16.7 ms"},
        {999500000, "1.00 s"}, {UINT64_MAX, "18446744074 s"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        rm_figure figure = rm_figure_time(cases[i].ns);
        assert_string_equal(figure.text, cases[i].text);
    }
}

static void record(rm_hud *hud, int frames, uint64_t render_ns) {
    while (frames--)
        rm_hud_record(hud, &(rm_hud_sample){10000000, render_ns, 7, {}});
}

static void percentiles_are_by_nearest_rank(void **state) {
    rm_hud hud = {};
    record(&hud, 300, 999999);
    rm_hud_switch(&hud, "Threads on");
    for (int i = 0; i < 200; i++)
        record(&hud, 1, 1 + i * 77 % 200);
    assert_int_equal(hud.p50_ns, 100);
    assert_int_equal(hud.p99_ns, 198);
    assert_int_equal(hud.before_ns, 999999);
    assert_int_equal(hud.mean.present_ns, 7);
}

static void a_switch_compares_with_the_frames_just_before_it(void **state) {
    rm_hud hud = {};
    record(&hud, 100, 5000);
    rm_hud_switch(&hud, "a");
    assert_int_equal(hud.p50_ns, 0);
    record(&hud, 3, 800);
    rm_hud_switch(&hud, "b");
    rm_hud_switch(&hud, "c");
    assert_int_equal(hud.before_ns, 800);
    record(&hud, 25, 1ULL << 40);
    assert_int_equal(hud.p50_ns, UINT32_MAX);
    assert_int_equal(hud.mean.render_ns, 1ULL << 40);
}

static void stages_are_averaged_over_the_frames_that_measured_them(void **state) {
    rm_hud hud = {};
    for (int i = 0; i < 60; i++)
        rm_hud_record(&hud, &(rm_hud_sample){10000000, 1, 1, {i % 4 ? 0 : 600}});
    assert_int_equal(hud.mean.stage_ns[RM_STAGE_CAST], 600);
}

static void a_long_message_is_cut_between_characters(void **state) {
    char text[2 * RM_HUD_TEXT + 1] = "";
    for (size_t i = 0; i < RM_HUD_TEXT; i++)
        memcpy(text + 2 * i, "µ", sizeof "µ");
    rm_hud hud = {};
    rm_hud_say(&hud, text);
    assert_int_equal(strlen(hud.message), RM_HUD_TEXT - 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_glyph_is_its_own),
        cmocka_unit_test(other_characters_are_one_question_mark),
        cmocka_unit_test(times_have_three_digits),
        cmocka_unit_test(percentiles_are_by_nearest_rank),
        cmocka_unit_test(a_switch_compares_with_the_frames_just_before_it),
        cmocka_unit_test(stages_are_averaged_over_the_frames_that_measured_them),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
