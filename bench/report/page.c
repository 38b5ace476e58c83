#include "report/page.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "compare/print.h"
#include "report/plots.h"
#include "report/svg.h"
#include "summary/details.h"
#include "summary/scorecard.h"
#include "summary/targets.h"

static const char page_head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" "
    "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n"
    "<title>raymark report</title>\n<style>\n"
    "body { max-width: 1300px; margin: 0 auto; padding: 24px 12px; background: #f4f6f9;\n"
    "  color: #1c2330; font: 14px/1.5 Inter, system-ui, Helvetica, Arial, sans-serif }\n"
    "h1 { margin: 0 0 12px; font-size: 26px } h2 { margin: 32px 0 12px; font-size: 19px }\n"
    "p { max-width: 75em; overflow-wrap: anywhere } .why { font-size: 16px }\n"
    "summary { margin: 16px 0; font-size: 16px; font-weight: 600; cursor: pointer }\n"
    "aside { padding: 2px 18px; border-left: 4px solid #e69f00; background: #fff6e0 }\n"
    "figure, .table, .card { margin: 0; border: 1px solid #dde2ea; border-radius: 8px;\n"
    "  background: #fff; overflow: hidden }\n"
    ".cards, .pictures, .plots { display: grid; gap: 12px; margin: 12px 0; align-items: start }\n"
    ".cards { grid-template-columns: repeat(auto-fit, minmax(236px, 1fr)); align-items: stretch }\n"
    ".pictures { grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)) }\n"
    ".plots { grid-template-columns: repeat(auto-fill, minmax(min(380px, 100%), 1fr)) }\n"
    ".card { padding: 10px 14px; border-top-width: 4px; overflow-wrap: anywhere }\n"
    ".card h3 { margin: 0 0 4px; font-size: 14px } .card p { margin: 4px 0; color: #5b6575 }\n"
    ".card b { display: block; color: #1c2330; font-size: 24px; line-height: 1.2 }\n"
    ".card { display: grid; grid-template: 1fr auto / 1fr 1fr; column-gap: 12px }\n"
    ".card h3 { grid-column: 1 / -1 } .few b { font-size: 36px }\n"
    "figure { position: relative } figure svg, figure img { display: block; width: 100%; height: "
    "auto }\n"
    "figcaption { padding: 4px 10px; color: #5b6575 }\n"
    "figure a { position: absolute; top: 4px; right: 10px; font-size: 11px; color: #0072b2 }\n"
    ".table { margin-bottom: 16px; overflow-x: auto }\n"
    "table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }\n"
    "th, td { padding: 6px 12px; text-align: left } th { padding-block: 10px; font-weight: 600 }\n"
    "tr + tr td { border-top: 1px solid #edf0f4 } tr:hover td { background: #f7f9fc }\n"
    ".figure { text-align: right; white-space: nowrap } td:first-child { white-space: nowrap }\n"
    "</style>\n"
    "<h1>raymark report</h1>\n";

typedef struct page {
    FILE *out;
    chart plot;     // the one being filled
    phrase heading; // of a section that has no figure yet
    bool in_section;
    bool is_folded; // the section opens on a click
    bool out_of_memory;
} page;

static void put_download_link(FILE *out, const char *title, const char *svg) {
    fputs("<a download=\"raymark-", out);
    for (const char *letter = title; *letter; letter++)
        if (*letter != ':')
            fputc(isalnum((unsigned char)*letter) ? tolower(*letter) : '-', out);
    fputs(".svg\" href=\"data:image/svg+xml,", out);
    for (const unsigned char *byte = (const unsigned char *)svg; *byte; byte++) {
        if (isalnum(*byte) || strchr(" -./:=", *byte))
            fputc(*byte, out);
        else
            fprintf(out, "%%%02X", *byte);
    }
    fputs("\">Save SVG</a>", out);
}

static void open_fold(FILE *out, const char *summary) {
    fputs("<details><summary>", out);
    text_put_html(out, summary);
    fputs("</summary>\n", out);
}

// A section with no figure is left out, heading and all.
static void begin_section(page *report, const char *heading) {
    if (report->in_section)
        fputs(report->is_folded ? "</div></details>\n" : "</div>\n", report->out);
    report->in_section = report->is_folded = false;
    report->heading = phrase_of("%s", heading);
}

static void put_figure(page *report, const char *svg) {
    if (!report->in_section && report->is_folded)
        open_fold(report->out, report->heading.text);
    else if (!report->in_section)
        markup_heading(report->out, MARKUP_HTML, report->heading.text);
    if (!report->in_section)
        fputs("<div class=\"plots\">\n", report->out);
    report->in_section = true;
    fprintf(report->out, "<figure>%s", svg);
    put_download_link(report->out, report->plot.title.text, svg);
    fputs("</figure>\n", report->out);
}

// Shows the chart if it has any points, and clears it.
static void show(page *report, void (*draw)(chart *plot, FILE *out)) {
    if (report->plot.point_count > 0) {
        char *svg = nullptr;
        size_t size = 0;
        FILE *stream = open_memstream(&svg, &size);
        if (stream)
            draw(&report->plot, stream);
        if (stream && fclose(stream) == 0 && svg)
            put_figure(report, svg);
        else
            report->out_of_memory = true;
        free(svg);
    }
    memset(&report->plot, 0, sizeof report->plot);
}

static void put_score_card(FILE *out, const result *run, int index) {
    fprintf(out, "<div class=\"card\" style=\"border-top-color: %s\"><h3>",
            svg_series_color(index));
    text_put_html(out, result_caption(run).text);
    fputs("</h3>", out);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        const score *figure = &run->scores[kind];
        if (figure->value.count == 0)
            continue;
        fprintf(out, "<p><b>%s</b>%s<br>%s",
                phrase_number(samples_estimate(&figure->value).value).text,
                score_unit_name(run->score_unit),
                kind == SCORE_SINGLE_THREAD ? "one thread" : "all threads");
        if (figure->ghz.count > 0)
            fprintf(out, "<br>%.2f GHz", samples_estimate(&figure->ghz).value);
        else if (run->score_unit == SCORE_IN_FRAMES)
            fprintf(out, "<br>older workload %d", run->workload);
        fputs("</p>", out);
    }
    fputs(result_has_score(run) ? "</div>\n" : "<p>No score</p></div>\n", out);
}

static void put_base64(FILE *out, const uint8_t *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < size ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            fputc(at + i <= size ? digits[group >> (18 - 6 * i) & 63] : '=', out);
    }
}

static void put_pictures(FILE *out, const report_pictures *pictures) {
    fputs("<div class=\"pictures\">\n", out);
    for (score_part part = PART_FIRST; part < PART_COUNT; part++) {
        if (!pictures->of[part].png)
            continue;
        const phrase title = score_part_title(part);
        fprintf(out, "<figure><img alt=\"A frame of the %s workload\" src=\"data:image/png;base64,",
                score_part_keys[part]);
        put_base64(out, pictures->of[part].png, pictures->of[part].size);
        fprintf(out, "\"><figcaption>%s%s</figcaption></figure>\n", title.text,
                part == PART_CASTING ? ": only this view's rays" : "");
    }
    fputs("</div>\n", out);
}

// Explains the result that differs most from the first on one thread.
static void put_explanation(FILE *out, const comparison *all) {
    const samples *first = &all->runs[0].scores[SCORE_SINGLE_THREAD].value;
    phrase chosen = {};
    double largest = -1;
    for (int run = 1; run < all->run_count; run++) {
        const phrase why = comparison_explain(all, run);
        const samples *own = &all->runs[run].scores[SCORE_SINGLE_THREAD].value;
        const double difference = why.text[0] ? fabs(log(samples_ratio(own, first).value)) : -1;
        if (difference > largest) {
            largest = difference;
            chosen = why;
        }
    }
    fputs("<p class=\"why\">", out);
    text_put_html(out, chosen.text);
    fputs("</p>\n", out);
}

static bool put_lead(FILE *out, const comparison *all, const report_pictures *pictures) {
    fprintf(out, "<div class=\"cards%s\">\n", all->run_count <= 3 ? " few" : "");
    for (int run = 0; run < all->run_count; run++)
        put_score_card(out, &all->runs[run], run);
    fputs("</div>\n", out);
    put_explanation(out, all);
    const phrase caveat = comparison_caveat(all);
    if (caveat.text[0]) {
        fputs("<aside>", out);
        markup_paragraph(out, MARKUP_HTML, caveat.text);
        fputs("</aside>\n", out);
    }
    put_pictures(out, pictures);
    return all->run_count > 1 ||
           (scorecard_print_points(all->runs, out, MARKUP_HTML) &&
            scorecard_print_remarks(all->runs, (peers){}, 32, out, MARKUP_HTML));
}

static void show_score_plots(page *report, const comparison *all) {
    chart *plot = &report->plot;
    begin_section(report, "The score");
    for (score_kind kind = 0; all->run_count > 1 && kind < SCORE_COUNT; kind++) {
        plot_score(plot, all, kind);
        show(report, chart_draw_bars);
    }
    if (all->run_count > 1)
        plot_points_per_ghz(plot, all);
    show(report, chart_draw_bars);
    plot_parts(plot, all);
    show(report, chart_draw_bars);
    plot_score_by_isa(plot, all);
    show(report, chart_draw_bars);
    plot_score_by_threads(plot, all);
    show(report, chart_draw_lines);

    begin_section(report, "Sustained load");
    plot_points_over_time(plot, all);
    show(report, chart_draw_lines);
    plot_clock_over_time(plot, all);
    show(report, chart_draw_lines);
}

static void show_suite_plots(page *report, const comparison *all) {
    chart *plot = &report->plot;
    begin_section(report, "The rest of the suite");
    plot_family_speeds(plot, all);
    show(report, chart_draw_bars);
    plot_isa_speedups(plot, all);
    show(report, chart_draw_bars);
    plot_thread_speedups(plot, all);
    show(report, chart_draw_lines);
    plot_distance_to_fill(plot, all);
    show(report, chart_draw_bars);
}

static void show_map_size_plots(page *report, const comparison *all) {
    static const char *const families[] = {"parse", "dda", "frame", "caster"};
    for (const result *run = all->runs; run < all->runs + all->run_count; run++) {
        begin_section(report, phrase_of("Map size on %s", result_caption(run).text).text);
        report->is_folded = all->run_count > 1;
        for (size_t i = 0; i < sizeof families / sizeof families[0]; i++) {
            plot_cost_by_map_size(&report->plot, run, families[i]);
            show(report, chart_draw_lines);
        }
    }
}

static bool put_tables(FILE *out, const comparison *all) {
    const bool alone = all->run_count == 1;
    markup_heading(out, MARKUP_HTML, "Tables");
    markup_paragraph(
        out, MARKUP_HTML,
        "Whiskers, brackets and ± are 95% intervals, from samples taken in separate processes.");
    bool written = alone || compare_print_scores(all, out, MARKUP_HTML);
    written = written && details_print_setup(all->runs, all->run_count, out, MARKUP_HTML);
    if (alone && targets_were_measured(all->runs)) {
        open_fold(out, "Speed targets");
        written = written && targets_print(all->runs, true, out, MARKUP_HTML);
        fputs("</details>\n", out);
    }
    open_fold(out, "Every benchmark");
    compare_print_differences(all, out, MARKUP_HTML);
    written = written &&
              (alone ? details_print_rows(all->runs, details_is_shown, INT_MAX, out, MARKUP_HTML)
                     : compare_print_benchmarks(all, out, MARKUP_HTML));
    fputs("</details>\n", out);
    return written;
}

bool report_write(const comparison *all, const report_pictures *pictures, FILE *out) {
    page *report = calloc(1, sizeof *report);
    if (!report)
        return false;
    report->out = out;
    fputs(page_head, out);
    bool written = put_lead(out, all, pictures);
    show_score_plots(report, all);
    show_suite_plots(report, all);
    show_map_size_plots(report, all);
    begin_section(report, "");
    written = written && put_tables(out, all) && !report->out_of_memory;
    fputs("</html>\n", out);
    free(report);
    return written;
}
