#include "report/page.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "report/plots.h"
#include "result/print.h"
#include "result/summary.h"
#include "result/targets.h"

static const char page_head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" "
    "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
    "<title>raymark report</title>\n<style>\n"
    "body { max-width: 1140px; margin: 0 auto; padding: 32px 16px; background: #f4f6f9;\n"
    "  color: #1c2330; font: 14px/1.5 Inter, system-ui, Helvetica, Arial, sans-serif }\n"
    "h1 { margin: 0; font-size: 30px } h1 + p { margin-top: 4px; color: #5b6575 }\n"
    "h2 { margin: 36px 0 12px; font-size: 19px } p { overflow-wrap: anywhere }\n"
    "aside { padding: 2px 18px; border-left: 4px solid #e69f00; background: #fff6e0 }\n"
    "aside:empty { display: none } aside h2 { margin: 12px 0 0; font-size: 15px }\n"
    "figure, .table { margin: 0; border: 1px solid #dde2ea; border-radius: 8px; background: #fff "
    "}\n"
    ".plots { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; margin: 16px 0 }\n"
    "figure { position: relative; overflow: hidden } .wide { grid-column: 1 / -1 }\n"
    "figure svg { display: block; width: 100%; height: auto }\n"
    "figure a { position: absolute; top: 14px; right: 18px; font-size: 12px; color: #0072b2 }\n"
    ".table { margin-bottom: 16px; overflow-x: auto }\n"
    "table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }\n"
    "th, td { padding: 6px 16px; text-align: left } th { padding-block: 10px; font-weight: 600 }\n"
    "td { border-top: 1px solid #edf0f4 } tr:hover td { background: #f7f9fc }\n"
    ".figure { text-align: right } td.figure { white-space: nowrap }\n"
    "@media (max-width: 800px) { .plots { grid-template-columns: 1fr } }\n"
    "</style>\n<h1>raymark report</h1>\n"
    "<p>Whiskers and ± are 95% intervals, from samples taken in separate processes.</p>\n";

typedef struct page {
    FILE *out;
    chart plot;     // the one being filled
    phrase heading; // of a section that has no figure yet
    bool in_section;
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

// A section with no figure is left out, heading and all.
static void begin_section(page *report, const char *heading) {
    if (report->in_section)
        fputs("</div>\n", report->out);
    report->in_section = false;
    report->heading = phrase_of("%s", heading);
}

static void put_figure(page *report, const char *svg) {
    if (!report->in_section && report->heading.text[0])
        markup_heading(report->out, MARKUP_HTML, report->heading.text);
    if (!report->in_section)
        fputs("<div class=\"plots\">\n", report->out);
    report->in_section = true;
    fprintf(report->out, "<figure%s>%s", report->plot.wide ? " class=\"wide\"" : "", svg);
    put_download_link(report->out, report->plot.title.text, svg);
    fputs("</figure>\n", report->out);
}

// Shows the chart if it has any points, and clears it.
static void show(page *report, void (*draw)(chart *plot, FILE *out)) {
    if (report->plot.point_count > 0) {
        char *svg = NULL;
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

static void show_plots(page *report, const comparison *all) {
    static const char *const swept_families[] = {"parse", "dda", "frame", "caster"};
    chart *plot = &report->plot;
    for (score_kind kind = 0; all->run_count > 1 && kind < SCORE_COUNT; kind++) {
        plot_score(plot, all, kind);
        show(report, chart_draw_bars);
    }
    plot_family_speeds(plot, all);
    show(report, chart_draw_bars);

    begin_section(report, "SIMD and threads");
    plot_isa_speedups(plot, all);
    show(report, chart_draw_bars);
    plot_thread_speedups(plot, all);
    show(report, chart_draw_lines);

    for (int run = 0; run < all->run_count; run++) {
        const phrase heading = phrase_of("Map size on %s", result_caption(&all->runs[run]).text);
        begin_section(report, heading.text);
        for (size_t i = 0; i < sizeof swept_families / sizeof swept_families[0]; i++) {
            plot_cost_by_map_size(plot, &all->runs[run], swept_families[i]);
            show(report, chart_draw_lines);
        }
    }

    begin_section(report, "How near the limit");
    plot_distance_to_fill(plot, all);
    show(report, chart_draw_bars);
    begin_section(report, "");
}

bool report_write(const comparison *all, FILE *out) {
    page *report = calloc(1, sizeof *report);
    if (!report)
        return false;
    report->out = out;
    fprintf(out, "%s<aside>", page_head);
    comparison_print_differences(all, out, MARKUP_HTML);
    fputs("</aside>\n", out);
    const bool alone = all->run_count == 1;
    if (!alone)
        markup_heading(out, MARKUP_HTML, "Scores");
    bool written = alone ? summary_print(&all->runs[0], out, MARKUP_HTML)
                         : comparison_print_scores(all, out, MARKUP_HTML);
    show_plots(report, all);
    written = written && (!alone || targets_print(&all->runs[0], out, MARKUP_HTML));
    markup_heading(out, MARKUP_HTML, "Machines and builds");
    written = written && result_print_setup(all->runs, all->run_count, out, MARKUP_HTML);
    markup_heading(out, MARKUP_HTML, "Every benchmark");
    written = written && comparison_print_benchmarks(all, out, MARKUP_HTML);
    fputs("</html>\n", out);
    written = written && !report->out_of_memory;
    free(report);
    return written;
}
