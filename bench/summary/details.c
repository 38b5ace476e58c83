#include "summary/details.h"

#include "format/text.h"

static phrase describe_cpu(const result *run) {
    return phrase_of("%s", run->machine.cpu);
}

phrase details_cores(const result *run) {
    const machine *host = &run->machine;
    phrase text = host->sockets > 1 ? phrase_count(host->sockets, "socket") : (phrase){};
    phrase_append(&text, ", ", phrase_count(host->cores, "core").text);
    phrase_append(&text, ", ", phrase_count(host->cpus, "CPU").text);
    if (host->usable_cpus != host->cpus)
        phrase_append(&text, ", ", phrase_of("%d usable", host->usable_cpus).text);
    if (host->usable_cpus != host->cpus && host->cpu_list[0])
        phrase_append(&text, " ", phrase_of("(%s)", host->cpu_list).text);
    return text;
}

static phrase describe_kinds(const result *run) {
    phrase list = {};
    for (int i = 0; run->machine.kind_count > 1 && i < run->machine.kind_count; i++) {
        const core_kind *kind = &run->machine.kinds[i];
        phrase_append(&list, ", ",
                      phrase_of("%d × %s", kind->cpus, kind->name[0] ? kind->name : "CPU").text);
        if (kind->max_mhz)
            phrase_append(&list, " ", phrase_of("at %.1f GHz", kind->max_mhz / 1000.0).text);
    }
    return list;
}

static phrase describe_caches(const result *run) {
    return machine_caches(&run->machine);
}

phrase details_widest_isa(const result *run) {
    for (int i = 0; i < run->measurement_count; i++)
        if (run->measurements[i].parameters.widest_isa)
            return phrase_of("%s", run->measurements[i].parameters.isa);
    return (phrase){};
}

static phrase describe_system(const result *run) {
    return phrase_of("%s, %s", run->machine.os, run->machine.architecture);
}

static phrase describe_governor(const result *run) {
    return phrase_of("%s", run->machine.governor);
}

static phrase describe_build(const result *run) {
    return phrase_of("%s (%s), %s", run->build.version, run->build.commit, run->build.compiler);
}

static phrase describe_run(const result *run) {
    return phrase_of("%s, workload %d", run->date, run->workload);
}

static phrase describe_marks(const result *run) {
    return phrase_marks(run->marks);
}

static const struct {
    const char *name;
    phrase (*describe)(const result *run);
} facts[] = {
    {"CPU", describe_cpu},           {"Cores", details_cores},
    {"Core kinds", describe_kinds},  {"Widest ISA", details_widest_isa},
    {"Caches", describe_caches},     {"System", describe_system},
    {"Governor", describe_governor}, {"Build", describe_build},
    {"Run", describe_run},           {"Marks", describe_marks},
};

static bool is_known(phrase (*describe)(const result *run), const result *runs, int count) {
    for (int i = 0; i < count; i++)
        if (describe(&runs[i]).text[0])
            return true;
    return false;
}

bool details_print_setup(const result *runs, int count, FILE *out, markup style) {
    table grid = {.columns = 1 + count, .text_columns = 1 + count};
    table_add(&grid, "Machine");
    for (int i = 0; i < count; i++)
        table_add(&grid, "%s", result_title(&runs[i]));
    for (size_t fact = 0; fact < sizeof facts / sizeof facts[0]; fact++) {
        if (!is_known(facts[fact].describe, runs, count))
            continue;
        table_add(&grid, "%s", facts[fact].name);
        for (int i = 0; i < count; i++)
            table_add(&grid, "%s", facts[fact].describe(&runs[i]).text);
    }
    const bool written = table_finish(&grid, out, style);
    for (const result *run = runs; run < runs + count; run++)
        for (int i = 0; i < run->note_count; i++)
            markup_paragraph(out, style,
                             phrase_of("Note on %s: %s", result_title(run), run->notes[i]).text);
    return written;
}

// "0.008 × plain-dda" would hide how many times faster that is.
static phrase against_baseline(const measurement *row, const measurement *baseline) {
    const double ratio = measurement_ratio(row, baseline).value;
    const char *name = baseline->parameters.family;
    if (ratio < 0.5)
        return phrase_of("1/%s of %s", phrase_number(1 / ratio).text, name);
    return phrase_of("%s × %s", phrase_number(ratio).text, name);
}

static phrase mean_clock(const measurement *row) {
    samples measured = {};
    for (int i = 0; i < row->ghz.count; i++)
        if (row->ghz.values[i] > 0)
            samples_add(&measured, row->ghz.values[i]);
    return measured.count ? phrase_number(samples_estimate(&measured).value) : (phrase){};
}

static void add_measurement(table *grid, const result *run, const measurement *row) {
    const estimate time = samples_estimate(&row->ns);
    const measurement *baseline = result_find_timed(run, row->baseline);
    const measurement *other =
        row->parameters.threads > 1 ? result_find_timed(run, row->against) : nullptr;
    table_add(grid, "%s", row->name);
    table_add(grid, "%s", phrase_duration(time.value).text);
    table_add(grid, "%s", phrase_margin(time).text);
    table_add(grid, "%s", mean_clock(row).text);
    if (baseline)
        table_add(grid, "%s", against_baseline(row, baseline).text);
    else if (other && other->parameters.threads == 1)
        table_add(grid, "%s × one thread", phrase_number(measurement_ratio(row, other).value).text);
    else if (row->peak_bytes)
        table_add(grid, "peak %s MiB", phrase_number((double)row->peak_bytes / (1 << 20)).text);
    else
        table_add(grid, "%s", "");
}

bool details_print_rows(const result *run, row_test *wanted, int most, FILE *out, markup style) {
    table grid = {.text_columns = 1};
    table_add_headings(&grid, "Benchmark|Time|95%|GHz|Against baseline");
    for (int i = 0; i < run->measurement_count; i++)
        if (wanted(&run->measurements[i]) && most-- > 0)
            add_measurement(&grid, run, &run->measurements[i]);
    return table_finish(&grid, out, style);
}

bool details_is_shown(const measurement *row) {
    return row->ns.count > 0 && !row->hidden;
}
