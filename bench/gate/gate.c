#include "gate/gate.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "format/text.h"
#include "gate/findings.h"
#include "host/topology.h"
#include "protocol/running.h"
#include "support/interrupt.h"
#include "support/status.h"

constexpr double default_threshold_percent = 5;
constexpr double default_max_seconds = 285;

// After this share of --max-time, only rows that may hide a large slowdown are timed.
constexpr double late_share = 0.125;

constexpr double seconds_between_reports = 5;

typedef struct gate {
    gate_settings settings;
    phrase commands[SIDE_COUNT];
    process_pair pair;
    sampler_row listed[SIDE_COUNT][SAMPLER_MAX_SAMPLES];
    int listed_count[SIDE_COUNT];
    gate_row rows[SIDE_COUNT * SAMPLER_MAX_SAMPLES];
    gate_rule rule;
    uint64_t start_ns;
} gate;

static double elapsed(const gate *self) {
    return (double)(running_clock_ns() - self->start_ns) / 1e9;
}

static const sampler_row *find_listed(const gate *self, int side, const char *name) {
    for (int i = 0; i < self->listed_count[side]; i++)
        if (text_equals(self->listed[side][i].name, name))
            return &self->listed[side][i];
    return nullptr;
}

// A row is gated if either build says so, so a change cannot excuse itself.
static void choose_rows(gate *self) {
    const regex_t *filter = self->settings.filter;
    for (int side = HEAD; side >= BASE; side--) {
        for (int i = 0; i < self->listed_count[side]; i++) {
            const sampler_row *own = &self->listed[side][i];
            const sampler_row *other = find_listed(self, !side, own->name);
            const bool is_wanted = filter ? regexec(filter, own->name, 0, nullptr, 0) == 0
                                          : own->gated || (other && other->gated);
            if (!is_wanted || (other && side == BASE))
                continue;
            gate_row *row = &self->rows[self->rule.row_count++];
            TEXT_COPY(row->name, own->name);
            row->finding = other ? FINDING_UNKNOWN : side == HEAD ? FINDING_NEW : FINDING_REMOVED;
        }
    }
}

static bool list_rows(gate *self) {
    bool listed = pair_start(&self->pair);
    for (int side = 0; listed && side < SIDE_COUNT; side++)
        listed = pair_list(&self->pair, side, self->listed[side], &self->listed_count[side]);
    pair_stop(&self->pair);
    if (listed)
        choose_rows(self);
    return listed;
}

static bool time_due_rows(gate *self) {
    bool going = pair_start(&self->pair);
    for (int i = 0; going && i < self->rule.row_count; i++) {
        if (!self->rows[i].is_due)
            continue;
        going = pair_time(&self->pair, &self->rule, &self->rows[i]);
        if (rule_has_clear_suspects(&self->rule))
            break;
    }
    pair_stop(&self->pair);
    return going;
}

static bool time_rows(gate *self) {
    const gate_rule *rule = &self->rule;
    double next_report = 0;
    while (rule_choose(rule, elapsed(self) > late_share * self->settings.max_seconds) > 0) {
        if (elapsed(self) >= next_report) {
            fprintf(stderr, "%5.1f s: %d of %d benchmarks are undecided\n", elapsed(self),
                    rule_count(rule, FINDING_UNKNOWN) + rule_count(rule, FINDING_NEAR),
                    rule->row_count);
            next_report = elapsed(self) + seconds_between_reports;
        }
        if (!time_due_rows(self))
            return false;
    }
    return true;
}

static int decide(gate *self) {
    const process_pair *pair = &self->pair;
    const bool listed = list_rows(self);
    const bool is_foreign = !listed && pair->processes[pair->failed_side].is_foreign;
    if (is_foreign)
        cli_warn(&pair->error);
    else if (!(listed && time_rows(self)) && !pair->is_out_of_time)
        return cli_interrupt_signal() ? CLI_FAILURE : cli_fail(&pair->error);
    rule_finish(&self->rule);
    findings all = {.settings = &self->settings,
                    .pair = pair,
                    .rule = &self->rule,
                    .verdict = rule_verdict(&self->rule, self->settings.accepts_changed_work),
                    .seconds = elapsed(self)};
    if (!listed && pair->is_out_of_time)
        all.verdict = VERDICT_OUT_OF_TIME;
    return findings_print(&all) ? verdict_status(all.verdict)
                                : cli_failf("not enough memory for the findings");
}

// The builds would refuse it too, but as a fault of the base.
static bool find_scene(gate_settings *settings, char path[PATH_MAX], rm_error *error) {
    if (!cli_find_scene(settings->scene, path, error))
        return false;
    settings->scene = path;
    rm_scene_options options = cli_scene_options(settings->lenient, &settings->cells);
    return rm_scene_check(path, &options, error);
}

// A bare name is that of a file in the working folder, or else of a command in PATH.
static phrase command_named(const char *name) {
    rm_file_id unused;
    return phrase_of("%s%s", !strchr(name, '/') && rm_file_identify(name, &unused) ? "./" : "",
                     name);
}

int gate_run(gate_settings settings) {
    rm_error error;
    char scene[PATH_MAX];
    // The sample processes inherit the topology.
    if ((settings.scene && !find_scene(&settings, scene, &error)) ||
        !topology_of_this_machine(&error))
        return cli_fail(&error);
    gate *self = calloc(1, sizeof *self);
    if (!self)
        return cli_failf("not enough memory for the gate");
    if (settings.threshold_percent == 0)
        settings.threshold_percent = default_threshold_percent;
    if (settings.max_seconds == 0)
        settings.max_seconds = default_max_seconds;
    self->settings = settings;
    self->rule = (gate_rule){.rows = self->rows, .threshold = settings.threshold_percent / 100};
    for (int side = 0; side < SIDE_COUNT; side++) {
        self->commands[side] = command_named(side == BASE ? settings.base : settings.head);
        self->pair.sources[side] = (sampler_source){.raymark = self->commands[side].text,
                                                    .scene = settings.scene,
                                                    .cells = &self->settings.cells};
    }
    cli_interrupt_catch();
    self->start_ns = running_clock_ns();
    self->pair.deadline_ns = self->start_ns + (uint64_t)(settings.max_seconds * 1e9);
    const int status = decide(self);
    free(self);
    return status;
}
