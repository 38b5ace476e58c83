#include "summary/scorecard.h"

#include "base/math.h"
#include "format/text.h"
#include "result/score.h"
#include "result/sharing.h"

enum { MAX_OTHER_ISAS = 3, MAX_OTHER_KINDS = 3, NAME_WIDTH = 20 };
enum { TOPIC_WIDTH = 12, REMARK_WIDTH = TERMINAL_COLUMNS - TOPIC_WIDTH - 2, MAX_REMARKS = 32 };

static void add_points(table *grid, phrase title, const score *total, const score_group *group) {
    const estimate points = samples_estimate(&total->value);
    const bool clocked = total->ghz.count > 0;
    table_add(grid, "%s", text_shorten(title.text, NAME_WIDTH).text);
    table_add(grid, "%s", phrase_number(points.value).text);
    table_add(grid, "%s", phrase_margin(points).text);
    if (grid->columns == 3)
        return;
    table_add(grid, "%s", clocked ? phrase_number(samples_estimate(&total->ghz).value).text : "");
    table_add(grid, "%s",
              clocked ? phrase_number(samples_paired_ratio(&total->value, &total->ghz).value).text
                      : "");
    for (score_part part = PART_FIRST; part < PART_COUNT; part++)
        table_add(grid, "%s",
                  group ? phrase_number(score_part_points(group->parts[part]).value).text : "");
}

static phrase title_of(const result *run, const parameters *way) {
    // With one CPU, the two scores would otherwise have the same title.
    const phrase threads = way->all_threads && way->threads == 1
                               ? phrase_of("All (1)")
                               : phrase_count(way->threads, "thread");
    if (way->core_kind == 0 || way->core_kind >= run->machine.kind_count)
        return phrase_of("%s, %s", threads.text, way->isa);
    const core_kind *kind = &run->machine.kinds[way->core_kind];
    const char *last_word = strrchr(kind->name, ' ');
    if (!kind->name[0])
        return phrase_of("1 core of kind %d", way->core_kind + 1);
    return phrase_of("1 %s", last_word ? last_word + 1 : kind->name);
}

static void add_groups(table *grid, const result *run, const char *series, int most) {
    score_group groups[MAX_SCORE_GROUPS];
    for (int i = rm_min(score_groups(run, series, groups), most) - 1; i >= 0; i--) {
        const score total = score_of_group(&groups[i]);
        add_points(grid, title_of(run, groups[i].way), &total, &groups[i]);
    }
}

bool scorecard_print_points(const result *run, FILE *out, markup style) {
    table grid = {.text_columns = 1};
    if (run->score_unit == SCORE_IN_FRAMES) {
        table_add_headings(
            &grid, phrase_of("Score of workload %d|Frames a second|95%%", run->workload).text);
    } else {
        table_add_headings(&grid, "Score|Points|95%|GHz|Per GHz");
        for (score_part part = PART_FIRST; part < PART_COUNT; part++)
            table_add_headings(&grid, score_part_title(part).text);
    }
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        score_group group;
        const bool has_parts = score_group_of(run, kind, &group);
        if (run->scores[kind].value.count > 0)
            add_points(&grid,
                       has_parts ? title_of(run, group.way) : phrase_of("%s", score_title(kind)),
                       &run->scores[kind], has_parts ? &group : nullptr);
    }
    add_groups(&grid, run, SERIES_SCORE_KINDS, MAX_OTHER_KINDS);
    add_groups(&grid, run, SERIES_SCORE_ISAS, MAX_OTHER_ISAS);
    return table_finish(&grid, out, style);
}

// Lines of a topic and a text. A line that continues a topic has none of its own.
typedef struct remarks {
    const char *topics[MAX_REMARKS];
    phrase texts[MAX_REMARKS];
    int count;
} remarks;

static void remark(remarks *all, const char *topic, phrase text) {
    if (all->count == MAX_REMARKS)
        return;
    all->topics[all->count] = topic;
    all->texts[all->count++] = text;
}

static void remark_on_simd(remarks *all, const result *run) {
    score_group widest, groups[MAX_SCORE_GROUPS];
    const int count = score_groups(run, SERIES_SCORE_ISAS, groups);
    const score_group *scalar = nullptr;
    for (int i = 0; i < count; i++)
        scalar = text_equals(groups[i].way->isa, "scalar") ? &groups[i] : scalar;
    if (!scalar || !score_group_of(run, SCORE_SINGLE_THREAD, &widest))
        return;
    const score fast = score_of_group(&widest), slow = score_of_group(scalar);
    phrase parts = {};
    for (score_part part = PART_FIRST; part < PART_COUNT; part++) {
        const estimate speed = measurement_ratio(scalar->parts[part], widest.parts[part]);
        phrase_append(&parts, ", ", phrase_of("%s %.1f×", score_part_keys[part], speed.value).text);
    }
    remark(
        all, "SIMD",
        phrase_of("%.1f× one lane: %s", samples_ratio(&fast.value, &slow.value).value, parts.text));
}

static void remark_on_threads(remarks *all, const result *run) {
    score_group groups[MAX_SCORE_GROUPS + 1];
    int count = score_groups(run, SERIES_SCORE_THREADS, groups);
    count += score_group_of(run, SCORE_ALL_THREADS, &groups[count]);
    const samples *one = &run->scores[SCORE_SINGLE_THREAD].value;
    const char *topic = "Threads";
    phrase line = {};
    for (int i = 0; one->count > 0 && i < count; i++) {
        const score total = score_of_group(&groups[i]);
        const phrase item = phrase_of("%d give %s (%s)", groups[i].way->threads,
                                      phrase_number(samples_estimate(&total.value).value).text,
                                      phrase_times(samples_ratio(&total.value, one).value).text);
        if (text_width(line.text) + text_width(item.text) + 2 > REMARK_WIDTH) {
            remark(all, topic, line);
            topic = "";
            line = (phrase){};
        }
        if (groups[i].way->threads > 1)
            phrase_append(&line, ", ", item.text);
    }
    if (line.text[0])
        remark(all, topic, line);
}

static void remark_on_whole_frames(remarks *all, const result *run) {
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i];
        const parameters *way = &row->parameters;
        if (row->ns.count == 0 || !text_equals(way->series, SERIES_SCORE_FRAMES))
            continue;
        remark(all, "Whole frames",
               phrase_of("%s a second at %dx%d on %s; this times memory too, and is not scored",
                         phrase_number(1e9 / samples_estimate(&row->ns).value).text, way->width,
                         way->height, phrase_count(way->threads, "thread").text));
        return;
    }
}

static void remark_on_timeline(remarks *all, const result *run) {
    if (run->seconds == 0)
        return;
    const moment first = score_at_first(run), last = score_sustained(run);
    remark(all, "Sustained",
           phrase_of("%s points at %.2f GHz over %d s, %.0f%% of the first %s at %.2f GHz",
                     phrase_number(last.points).text, last.ghz, run->seconds,
                     100 * last.points / first.points, phrase_number(first.points).text,
                     first.ghz));
}

static void remark_on_sharing(remarks *all, const result *run) {
    const double percent = 100 * sharing_share(run);
    if (percent >= 1)
        remark(all, "Set aside",
               phrase_of(
                   "%.0f%% of the samples, taken while another hardware thread used the same core",
                   percent));
}

static double points_of(const result *run, score_kind kind) {
    return samples_estimate(&run->scores[kind].value).value;
}

static void remark_on_rank(remarks *all, const result *run, peers others, score_kind kind) {
    const result *above = nullptr, *below = nullptr;
    int place = 1, count = 1;
    for (const result *peer = others.runs; peer && peer < others.runs + others.count; peer++) {
        if (!scores_are_comparable(run, peer, kind))
            continue;
        const double points = points_of(peer, kind);
        const bool faster = points > points_of(run, kind);
        count++;
        place += faster;
        if (faster && (!above || points < points_of(above, kind)))
            above = peer;
        if (!faster && (!below || points > points_of(below, kind)))
            below = peer;
    }
    const result *const neighbours[] = {above, below};
    phrase ratios = {};
    for (int i = 0; i < 2; i++)
        if (neighbours[i])
            phrase_append(
                &ratios, ", ",
                phrase_of("%s %s",
                          phrase_times(points_of(run, kind) / points_of(neighbours[i], kind)).text,
                          text_shorten(result_title(neighbours[i]), NAME_WIDTH + 2).text)
                    .text);
    const bool continues = all->count > 0 && text_equals(all->topics[all->count - 1], "Rank");
    if (count > 1)
        remark(all, continues ? "" : "Rank",
               phrase_of("%d of %d on %s: %s", place, count,
                         kind == SCORE_SINGLE_THREAD ? "one thread" : "all threads", ratios.text));
}

// Marks come with their meanings if there are lines enough.
static void remark_on_marks(remarks *all, const result *run, int lines) {
    if (__builtin_popcount(run->marks) > lines) {
        remark(all, "Marked", phrase_marks(run->marks));
        return;
    }
    for (unsigned mark = 1; mark < 1U << MARK_COUNT; mark <<= 1)
        if (run->marks & mark)
            remark(all, "Marked",
                   phrase_of("%s: %s", result_mark_name(mark), result_mark_meaning(mark)));
}

bool scorecard_print_remarks(const result *run, peers others, int lines, FILE *out, markup style) {
    remarks all = {};
    remark_on_timeline(&all, run);
    remark_on_sharing(&all, run);
    remark_on_simd(&all, run);
    remark_on_threads(&all, run);
    remark_on_whole_frames(&all, run);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++)
        remark_on_rank(&all, run, others, kind);
    all.count = rm_min(all.count, lines - (run->marks != 0) - (run->note_count > 0));
    remark_on_marks(&all, run, lines - all.count - (run->note_count > 0));
    for (int i = 0; i < run->note_count && all.count < lines; i++)
        remark(&all, "Note", phrase_of("%s", run->notes[i]));

    table grid = {.text_columns = 2};
    table_add_headings(&grid, "|");
    for (int i = 0; i < all.count; i++) {
        const char *topic = all.topics[i], *text = all.texts[i].text;
        // On a terminal a long text takes more lines, as far as there are any to spare.
        while (style == MARKUP_TERMINAL && text_width(text) > REMARK_WIDTH && all.count < lines--) {
            const size_t length = text_line_length(text, REMARK_WIDTH);
            table_add(&grid, "%s", topic);
            table_add(&grid, "%.*s", (int)length, text);
            topic = "";
            text += length + strspn(text + length, " ");
        }
        table_add(&grid, "%s", topic);
        table_add(&grid, "%s",
                  style == MARKUP_TERMINAL ? text_shorten(text, REMARK_WIDTH).text : text);
    }
    return table_finish(&grid, out, style);
}
