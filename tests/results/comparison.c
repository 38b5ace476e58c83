#include "compare/comparison.h"

#include <jansson.h>

#include "compare/export.h"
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
    assert_true(all->rows || comparison_pair(all, NULL));
    FILE *out = capture_begin();
    assert_true(write(all, out));
    return capture_end(out);
}

static bool write_markdown(const comparison *runs, FILE *out) {
    comparison_print_differences(runs, out, MARKUP_MARKDOWN);
    return comparison_print_scores(runs, out, MARKUP_MARKDOWN) &&
           comparison_print_benchmarks(runs, out, MARKUP_MARKDOWN);
}

static void x86_pairs_with_arm(void **state) {
    const char *text = written_by(write_markdown);
    assert_contains(text, "| arm | 20,000 ±2.5% | 2.00× (1.96–2.05) | 160,000 ±2.5% | 8.00× (");
    assert_contains(text, "| frame/isa/scalar | 400 µs | 100 µs | 4.00× (");
    assert_contains(text, "| frame/isa/avx2 vs frame/isa/neon | 100 µs | 50.0 µs | 2.00× (");
    assert_contains(text, "| frame/threads/1 | 100 µs | 50.0 µs |");
    assert_contains(text, "| frame/threads/all | 50.0 µs | 6.25 µs |");
    assert_contains(text, "| frame/threads/all vs frame/threads/2 | 50.0 µs | 25.0 µs |");
    assert_contains(text, "| Only in x86 |\n|---|\n|   frame/isa/sse4.1 |\n\n");
    assert_contains(text, "| Only in arm |\n|---|\n|   frame/threads/4 |\n\n");
    assert_lacks(text, "More than the CPU");
}

static void a_wider_x86_pairs_both_ways(void **state) {
    result_free(&all->runs[--all->run_count]);
    invent_run(all, "wide", (const char *[]){"scalar", "sse4.1", "avx2", "avx512", NULL}, 2, 50000);
    const char *text = written_by(write_markdown);
    assert_contains(text, "| frame/isa/avx2 | 100 µs | 100 µs |");
    assert_contains(text, "| frame/isa/avx2 vs frame/isa/avx512 | 100 µs | 50.0 µs |");
    assert_lacks(text, "Only in");
}

static void work_decides_the_pairs(void **state) {
    edit_measurement(&all->runs[1], "frame/maze/16")->work = 99;
    measurement *renamed = edit_measurement(&all->runs[1], "frame/maze/64");
    TEXT_COPY(renamed->name, "frame/labyrinth");
    TEXT_COPY(renamed->parameters.series, "labyrinths");
    all->runs[1].scores[SCORE_ALL_THREADS].work = 99;
    const char *text = written_by(write_markdown);
    assert_contains(text, "their work changed |\n|---|\n|   frame/maze/16 |\n\n");
    assert_lacks(text, "| frame/maze/16");
    assert_contains(text, "| frame/maze/64 vs frame/labyrinth |");
    assert_contains(text, "| 2.00× (1.96–2.05) | 160,000 ±2.5% | withheld: its scenes changed |");
}

static void differences_come_first(void **state) {
    all->runs[1].build = (build){.commit = "other", .compiler = "Clang 14", .flags = "-O2"};
    all->runs[1].workload = 2;
    const char *text = written_by(write_markdown);
    assert_ptr_equal(strstr(text, "### More than the CPU"), text);
    assert_contains(text, "commit differs: x86 has 0123456789ab, and arm has other.");
    assert_contains(text, "compiler differs");
    assert_contains(text, "flags differ");
    assert_contains(text, "workload differs");
    assert_lacks(text, "withheld");
}

static void marks_show_in_every_format(void **state) {
    all->runs[0].marks = MARK_EMULATED;
    bool (*const writers[])(const comparison *, FILE *) = {write_markdown, export_csv, export_json,
                                                           export_action_benchmark, report_write};
    for (size_t i = 0; i < COUNT(writers); i++)
        assert_contains(written_by(writers[i]), "emulated");
}

static void exports_hold_the_figures(void **state) {
    assert_contains(written_by(export_csv), "\n\"frame/maze/16\",\"arm\",\"\",paired,ns,50000,");
    double value = 0;
    json_t *root = json_loads(written_by(export_json), 0, NULL);
    const json_t *second = json_array_get(json_object_get(root, "figures"), 1);
    assert_int_equal(json_unpack((json_t *)second, "{s:{s:f}}", "speed", "value", &value), 0);
    assert_float_equal(value, 2, 1e-6);
    json_decref(root);

    const char *name, *unit;
    root = json_loads(written_by(export_action_benchmark), 0, NULL);
    assert_int_equal(
        json_unpack(root, "[{s:s, s:s, s:f}]", "name", &name, "unit", &unit, "value", &value), 0);
    assert_string_equal(name, "score/single_thread");
    assert_string_equal(unit, "ns");
    assert_float_equal(value, 100000, 0.1);
    json_decref(root);
}

static void hostile_texts_stay_text(void **state) {
    result *run = &all->runs[0];
    measurement *row = edit_measurement(run, "frame/maze/16");
    char *const texts[] = {run->label, run->machine.cpu, run->build.flags, row->parameters.scene};
    for (size_t i = 0; i < COUNT(texts); i++)
        memcpy(texts[i], HOSTILE, sizeof HOSTILE);
    TEXT_COPY(row->name, HOSTILE);
    result_add_note(run, HOSTILE);
    assert_null(strpbrk(written_by(write_markdown), "<\x1b\xff"));
    assert_lacks(written_by(export_csv), "\"=");
    assert_lacks(written_by(export_json), "\\u001B");
    const char *page = written_by(report_write);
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
        assert_float_equal(plot.points[i].y.value, values[i], 1e-4);
}

static void plots_show_the_right_ratios(void **state) {
    assert_true(comparison_pair(all, NULL));
    assert_plotted(plot_isa_speedups, (double[]){2, 4, 2}, 3);
    assert_plotted(plot_thread_speedups, (double[]){1, 2, 1, 2, 4, 8, 1, 8}, 8);
    assert_plotted(plot_distance_to_fill, (double[]){2, 2}, 2);
}

static void extreme_figures_still_plot(void **state) {
    edit_measurement(&all->runs[0], "frame/maze/16")->ns = (samples){{1e-3}, 1};
    edit_measurement(&all->runs[0], "frame/maze/64")->ns = (samples){{1e-3, 1e15}, 2};
    edit_measurement(&all->runs[1], "frame/maze/64")->parameters.map_size = 16;
    const char *page = written_by(report_write);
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
        cmocka_unit_test_setup_teardown(extreme_figures_still_plot, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
