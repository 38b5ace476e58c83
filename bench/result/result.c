#include "result/result.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "base/error.h"
#include "format/text.h"

// A cache line goes there and back in about 100 ns between cores that share a last-level cache, and
// in 400 ns or more between dies or sockets.
constexpr double far_round_trip_ns = 250;

bool result_begin(result *run, int workload, rm_error *error) {
    *run =
        (result){.workload = workload, .build = build_describe(), .marks = marks_of_this_process()};
    const time_t now = time(nullptr);
    struct tm utc;
    strftime(run->date, sizeof run->date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    const topology *shape = topology_of_this_machine(error);
    if (shape)
        run->machine = machine_describe(shape);
    return shape != nullptr;
}

void result_free(result *run) {
    free(run->measurements);
    free(run->timeline);
    json_decref(run->positions);
    run->measurements = nullptr;
    run->timeline = nullptr;
    run->positions = nullptr;
    run->measurement_count = run->seconds = 0;
}

static bool make_room(result *run) {
    if (!run->positions)
        run->positions = json_object();
    // The array doubles whenever its length is a power of two.
    const size_t count = (size_t)run->measurement_count;
    if (run->measurements && count & (count - 1))
        return true;
    measurement *grown = realloc(run->measurements, (count ? 2 * count : 1) * sizeof *grown);
    if (grown)
        run->measurements = grown;
    return grown != nullptr;
}

measurement *result_add(result *run, const char *name, rm_error *error) {
    const int index = run->measurement_count;
    char kept[sizeof run->measurements->name];
    TEXT_COPY(kept, name);
    if (index == RESULT_MAX_MEASUREMENTS)
        rm_fail(error, RM_LIMIT_EXCEEDED, "a result holds at most %d benchmarks", index);
    else if (!kept[0] || result_find(run, kept))
        rm_fail(error, RM_INVALID_RESULT, "results[%d] needs a name of its own, and has \"%s\"",
                index, kept);
    else if (!make_room(run) || json_object_set_new(run->positions, kept, json_integer(index)) != 0)
        rm_fail_memory(error, "the results");
    else
        run->measurement_count++;
    if (run->measurement_count == index)
        return nullptr;
    measurement *added = &run->measurements[index];
    *added = (measurement){};
    TEXT_COPY(added->name, kept);
    return added;
}

static void set_if_measured(samples *set, int index, double value) {
    if (value > 0) {
        set->values[index] = value;
        set->count = index + 1;
    }
}

void measurement_add_sample(measurement *row, double ns, conditions beside) {
    const int index = row->ns.count;
    if (index == MAX_SAMPLES)
        return;
    samples_add(&row->ns, ns);
    set_if_measured(&row->ghz, index, beside.ghz);
    set_if_measured(&row->round_trip_ns, index, beside.round_trip_ns);
    set_if_measured(&row->issue_width, index, beside.issue_width);
    row->top_issue_width = fmax(row->top_issue_width, beside.top_issue_width);
    row->lost += (beside.lost - row->lost) / row->ns.count;
}

measurement *result_find(const result *run, const char *name) {
    const json_t *position = json_object_get(run->positions, name);
    return position ? &run->measurements[json_integer_value(position)] : nullptr;
}

const measurement *result_find_timed(const result *run, const char *name) {
    const measurement *row = result_find(run, name);
    return row && row->ns.count > 0 ? row : nullptr;
}

const measurement *result_sibling(const result *run, const measurement *row, const char *isa,
                                  int threads) {
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *other = &run->measurements[i];
        const parameters *found = &other->parameters;
        if (other->work == row->work && other->ns.count > 0 && found->threads == threads &&
            text_equals(found->sweep, row->parameters.sweep) && text_equals(found->isa, isa))
            return other;
    }
    return nullptr;
}

const samples *measurement_all_samples(const measurement *row) {
    return row->all_ns.count ? &row->all_ns : &row->ns;
}

estimate measurement_ratio(const measurement *numerator, const measurement *denominator) {
    if (numerator->own_core && denominator->own_core &&
        (numerator->all_ns.count || denominator->all_ns.count))
        return samples_ratio(&numerator->ns, &denominator->ns);
    return samples_paired_ratio(measurement_all_samples(numerator),
                                measurement_all_samples(denominator));
}

samples measurement_speedups(const measurement *row, const measurement *other,
                             core_distance distance) {
    const samples *others = measurement_all_samples(other);
    samples speedups = {};
    for (int i = 0; i < row->ns.count && i < others->count; i++) {
        const double trip = row->round_trip_ns.values[i];
        if (trip > 0 && distance == (trip > far_round_trip_ns ? CORES_FAR : CORES_NEAR))
            samples_add(&speedups, others->values[i] / row->ns.values[i]);
    }
    return speedups;
}

void result_add_note(result *run, const char *note) {
    if (run->note_count < RESULT_MAX_NOTES)
        text_copy(run->notes[run->note_count++], sizeof run->notes[0], note);
}

const char *result_title(const result *run) {
    return run->label[0] ? run->label : run->machine.cpu;
}

phrase result_caption(const result *run) {
    if (!run->marks)
        return phrase_of("%s", result_title(run));
    return phrase_of("%s [%s]", result_title(run), phrase_marks(run->marks).text);
}
