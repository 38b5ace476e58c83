#include "compare/comparison.h"

#include <jansson.h>
#include <stdlib.h>
#include <time.h>

#include "compare/export.h"
#include "compare/print.h"
#include "report/page.h"
#include "report/plots.h"
#include "support/invented.h"

static comparison *all;

static int set_up(void **state) {
    all = invent_two_machines();
    return 0;
}

static int tear_down(void **state) {
    comparison_free(all);
    return 0;
}

static const char *written_by(bool (*write)(const comparison *, FILE *)) {
    assert_true(all->rows || comparison_pair(all, nullptr));
    FILE *out = capture_begin();
    assert_true(write(all, out));
    return capture_end(out);
}

static bool write_markdown(const comparison *runs, FILE *out) {
    return compare_print_verbose(runs, out, MARKUP_MARKDOWN);
}

static bool write_short(const comparison *runs, FILE *out) {
    return compare_print_short(runs, out, MARKUP_TERMINAL);
}

static bool write_report(const comparison *runs, FILE *out) {
    const report_pictures pictures = {.of[PART_WALLS] = {(uint8_t[]){"PNG!"}, 4}};
    return report_write(runs, &pictures, out);
}

static void x86_pairs_with_arm(void **state) {
    const char *text = written_by(write_markdown);
    assert_contains(text, "| arm | 2,000 ±2.5% | 5.00 | 2.00× (1.96–2.05) | 1.25× | 1.60× |");
    assert_contains(text, "| arm | 16,000 ±2.5% | 5.00 | 8.00× (");
    assert_contains(text, "| frame/isa/scalar | 400 µs | 100 µs | 4.00× (");
    assert_contains(text, "| frame/isa/avx2 vs frame/isa/neon | 100 µs | 50.0 µs | 2.00× (");
    assert_contains(text, "| frame/threads/1 | 100 µs | 50.0 µs |");
    assert_contains(text, "| frame/threads/all | 50.0 µs | 6.25 µs |");
    assert_contains(text, "| frame/threads/all vs frame/threads/2 | 50.0 µs | 25.0 µs |");
    assert_contains(text, "| Only in x86 |\n|---|\n|   frame/isa/sse4.1 |\n");
    assert_contains(text, "| Only in arm |\n|---|\n|   frame/threads/4 |\n");
    assert_lacks(text, "More than the CPU");
}

static void a_wider_x86_pairs_both_ways(void **state) {
    result_free(&all->runs[--all->run_count]);
    invent_run(all, "wide", (const char *[]){"scalar", "sse4.1", "avx2", "avx512", nullptr}, 2,
               50000);
    const char *text = written_by(write_markdown);
    assert_contains(text, "| frame/isa/avx2 | 100 µs | 100 µs |");
    assert_contains(text, "| frame/isa/avx2 vs frame/isa/avx512 | 100 µs | 50.0 µs |");
    assert_lacks(text, "|   frame/");
}

static void work_decides_the_pairs(void **state) {
    edit_measurement(&all->runs[1], "frame/maze/16")->work = 99;
    measurement *renamed = result_add(&all->runs[1], "frame/labyrinth", nullptr);
    measurement *original = edit_measurement(&all->runs[1], "frame/maze/64");
    renamed->work = original->work;
    renamed->parameters = original->parameters;
    renamed->ns = original->ns;
    original->work = 98;
    all->runs[1].scores[SCORE_ALL_THREADS].work = 99;
    const char *text = written_by(write_markdown);
    assert_contains(text, "their work changed |\n|---|\n|   frame/maze/16 |\n");
    assert_lacks(text, "| frame/maze/16");
    assert_contains(text, "| frame/maze/64 vs frame/labyrinth |");
    assert_contains(text, "| 16,000 ±2.5% | 5.00 | other workload |");
}

static void differences_come_first(void **state) {
    all->runs[1].build = (build){.commit = "other", .compiler = "Clang 14", .flags = "-O2"};
    all->runs[1].workload = 3;
    const char *text = written_by(write_markdown);
    assert_ptr_equal(strstr(text, "### More than the CPU"), text);
    assert_contains(text, "commit differs: x86 has 0123456789ab, and arm has other.");
    assert_contains(text, "compiler differs");
    assert_contains(text, "flags differs");
    assert_contains(text, "workload differs");
    assert_lacks(text, "other workload");
}

static void marks_show_in_every_format(void **state) {
    all->runs[0].marks = MARK_EMULATED;
    bool (*const writers[])(const comparison *, FILE *) = {
        write_markdown, export_csv,  export_json, export_action_benchmark,
        export_gbench,  write_short, write_report};
    for (size_t i = 0; i < COUNT(writers); i++)
        assert_contains(written_by(writers[i]), "emulated");
}

static void exports_hold_the_figures(void **state) {
    assert_contains(written_by(export_csv), "\n\"frame/maze/16\",\"arm\",\"\",paired,ns,50000,");
    double value = 0;
    json_t *root = json_loads(written_by(export_json), 0, nullptr);
    const json_t *second = json_array_get(json_object_get(root, "figures"), 1);
    assert_int_equal(json_unpack((json_t *)second, "{s:{s:f}}", "speed", "value", &value), 0);
    assert_float_equal(value, 2, 1e-6);
    json_decref(root);

    const char *name, *unit;
    root = json_loads(written_by(export_action_benchmark), 0, nullptr);
    assert_int_equal(
        json_unpack(root, "[{s:s, s:s, s:f}]", "name", &name, "unit", &unit, "value", &value), 0);
    assert_string_equal(name, "score/single_thread");
    assert_string_equal(unit, "ns");
    assert_float_equal(value, 1e6, 1);
    json_decref(root);

    root = json_loads(written_by(export_gbench), 0, nullptr);
    const int pairs_twice = 1; // frame/threads/all
    json_t *entries = json_object_get(root, "benchmarks");
    assert_int_equal(json_array_size(entries),
                     3 * (SCORE_COUNT + all->runs[0].measurement_count + pairs_twice));
    assert_int_equal(
        json_unpack(json_array_get(entries, 7), "{s:s, s:f}", "name", &name, "real_time", &value),
        0);
    assert_string_equal(name, "baseline/fill");
    assert_float_equal(value, 50000, 0.1);
    json_decref(root);
}

static void hostile_texts_stay_text(void **state) {
    result *run = &all->runs[0];
    measurement *row = edit_measurement(run, "frame/maze/16");
    char *const texts[] = {run->label, run->machine.cpu, run->build.flags, row->parameters.sweep};
    for (size_t i = 0; i < COUNT(texts); i++)
        memcpy(texts[i], HOSTILE, sizeof HOSTILE);
    result_add(run, HOSTILE, nullptr)->ns = (samples){{1}, 1};
    result_add_note(run, HOSTILE);
    assert_null(strpbrk(written_by(write_markdown), "<\x1b\xff"));
    assert_lacks(written_by(export_csv), "\"=");
    assert_lacks(written_by(export_json), "\\u001B");
    const char *page = written_by(write_report);
    assert_contains(page, "&#60;script&#62;");
    assert_lacks(page, "<script");
    assert_lacks(page, "%3Cscript");
    assert_null(strpbrk(page, "\x1b\xff"));
}

static void assert_plotted(void (*fill)(chart *, const comparison *), const double *values,
                           int count) {
    static chart plot;
    memset(&plot, 0, sizeof plot);
    fill(&plot, all);
    assert_int_equal(plot.point_count, count);
    for (int i = 0; i < count; i++)
        assert_float_equal(plot.points[i].y.value, values[i], 1e-2);
}

static void plots_show_the_right_ratios(void **state) {
    assert_true(comparison_pair(all, nullptr));
    assert_plotted(plot_isa_speedups, (double[]){4, 2}, 2);
    assert_plotted(plot_score_by_isa, (double[]){250, 500, 1000, 1000, 2000}, 5);
    assert_plotted(plot_points_per_ghz, (double[]){250, 400}, 2);
    assert_plotted(plot_thread_speedups, (double[]){1, 2, 1, 2, 4, 8, 1, 8}, 8);
    assert_plotted(plot_distance_to_fill, (double[]){2, 2}, 2);
}

static void the_report_leads_with_scores_a_reason_and_a_picture(void **state) {
    const char *page = written_by(write_report);
    const char *const in_order[] = {"<b>1,000</b>", "<b>16,000</b>", "1.25× from its clock",
                                    "base64,UE5HIQ==\"", "<svg"};
    for (size_t i = 0; i < COUNT(in_order); i++) {
        page = strstr(page, in_order[i]);
        assert_non_null(page);
    }
}

static void the_clock_is_told_apart_from_the_work_per_cycle(void **state) {
    assert_true(comparison_pair(all, nullptr));
    assert_string_equal(
        comparison_explain(all, 1).text,
        "On one thread, arm has 2.00× the speed of x86: 1.25× from its clock (5.00 against 4.00 "
        "GHz) and 1.60× from its work in each cycle. Every part differs alike, with neon against "
        "avx2. On all threads, 8 against 2, it has 8.00× the speed.");
}

static void the_short_form_fits_with_any_number_of_files(void **state) {
    const char *const isas[] = {"scalar", "sse4.1", "avx2", "avx512", nullptr};
    while (all->run_count < 32) {
        all->runs[1].marks = MARK_NOISY | MARK_DISTURBED | MARK_THROTTLED | MARK_QUICK;
        TEXT_COPY(all->runs[1].label, phrase_of("::error::%0100d", 0).text);
        TEXT_COPY(all->runs[1].machine.cpu, phrase_of("%0100d", 0).text);
        TEXT_COPY(all->runs[1].build.commit, "another");
        const char *text = written_by(write_short);
        assert_fits(text, 50);
        assert_contains(text, "frame/");
        assert_lacks(text, "\n::error");
        free(all->rows);
        all->rows = nullptr;
        all->row_count = 0;
        invent_run(all, phrase_of("machine %d", all->run_count).text, isas, 256, 50000);
    }
}

static void the_largest_differences_come_first_and_can_be_filtered(void **state) {
    edit_measurement(&all->runs[1], "frame/maze/64")->ns = (samples){{9e6, 9e6, 9e6}, 3};
    regex_t filter;
    assert_int_equal(regcomp(&filter, "maze", REG_NOSUB), 0);
    all->filter = &filter;
    const char *text = written_by(write_short);
    assert_contains(strstr(text, "frame/maze/64"), "frame/maze/16");
    assert_lacks(text, "frame/isa");
    assert_lacks(written_by(export_csv), "score");
    regfree(&filter);
}

static void one_cpu_is_named_by_commit(void **state) {
    all->runs[0].label[0] = all->runs[1].label[0] = '\0';
    TEXT_COPY(all->runs[1].build.commit, "ba9876543210");
    assert_contains(written_by(write_markdown), "| Benchmark | 0123456789ab | ba9876543210 |");
}

// Linear pairing takes 8 times as long for 8 times the rows, and the quadratic kind 64 times.
static double seconds_to_pair(int rows) {
    comparison *many = calloc(1, sizeof *many);
    for (; many->run_count < 4; many->run_count++)
        for (int i = 0; i < rows; i++) {
            const int run = many->run_count;
            measurement *row =
                result_add(&many->runs[run], phrase_of("%d/%d", run, i).text, nullptr);
            row->parameters.threads = run * rows + i;
        }
    const clock_t start = clock();
    assert_true(comparison_pair(many, nullptr));
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    assert_int_equal(many->row_count, 4 * rows);
    comparison_free(many);
    return seconds;
}

static void pairing_is_linear(void **state) {
    assert_true(seconds_to_pair(RESULT_MAX_MEASUREMENTS) <
                32 * seconds_to_pair(RESULT_MAX_MEASUREMENTS / 8));
}

static void extreme_figures_still_plot(void **state) {
    edit_measurement(&all->runs[0], "frame/maze/16")->ns = (samples){{1e-3}, 1};
    edit_measurement(&all->runs[0], "frame/maze/64")->ns = (samples){{1e-3, 1e15}, 2};
    edit_measurement(&all->runs[1], "frame/maze/64")->parameters.map_size = 16;
    const char *page = written_by(write_report);
    assert_contains(page, "Cost against map size: frame");
    assert_contains(page, "<a download=\"raymark-distance-to-fill.svg\"");
    assert_lacks(page, "nan");
    assert_lacks(page, "inf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(x86_pairs_with_arm, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_wider_x86_pairs_both_ways, set_up, tear_down),
        cmocka_unit_test_setup_teardown(work_decides_the_pairs, set_up, tear_down),
        cmocka_unit_test_setup_teardown(differences_come_first, set_up, tear_down),
        cmocka_unit_test_setup_teardown(marks_show_in_every_format, set_up, tear_down),
        cmocka_unit_test_setup_teardown(exports_hold_the_figures, set_up, tear_down),
        cmocka_unit_test_setup_teardown(hostile_texts_stay_text, set_up, tear_down),
        cmocka_unit_test_setup_teardown(plots_show_the_right_ratios, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_report_leads_with_scores_a_reason_and_a_picture, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_clock_is_told_apart_from_the_work_per_cycle, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_short_form_fits_with_any_number_of_files, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_largest_differences_come_first_and_can_be_filtered,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(one_cpu_is_named_by_commit, set_up, tear_down),
        cmocka_unit_test(pairing_is_linear),
        cmocka_unit_test_setup_teardown(extreme_figures_still_plot, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
