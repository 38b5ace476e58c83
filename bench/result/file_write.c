#include "result/file.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "raymark/base.h"
#include "result/fields.h"
#include "result/score.h"

// Estimates are saved beside their samples for other tools. Our reader works them out again.

static json_t *list_to_json(const field *fields, const void *items, size_t item_size, int count) {
    json_t *list = json_array();
    for (size_t i = 0; i < (size_t)count; i++)
        list = json_with_item(list, fields_to_json(fields, (const char *)items + i * item_size));
    return list;
}

static json_t *machine_to_json(const machine *host) {
    json_t *object = fields_to_json(machine_fields, host);
    object =
        json_with(object, "core_kinds",
                  list_to_json(core_kind_fields, host->kinds, sizeof(core_kind), host->kind_count));
    return json_with(
        object, "caches",
        list_to_json(cache_fields, host->caches, sizeof(cache_group), host->cache_count));
}

static json_t *marks_to_json(unsigned marks) {
    json_t *array = json_array();
    for (unsigned mark = 1; mark < 1U << MARK_COUNT; mark <<= 1)
        if (marks & mark)
            array = json_with_item(array, json_string(result_mark_name(mark)));
    return array;
}

static json_t *score_to_json(const score *figure) {
    json_t *object = json_joined(estimate_to_json(samples_estimate(&figure->value)),
                                 fields_to_json(score_fields, figure));
    if (figure->ghz.count == 0)
        return object;
    object = json_with(object, "ghz", estimate_to_json(samples_estimate(&figure->ghz)));
    return json_with(object, "per_ghz",
                     estimate_to_json(samples_paired_ratio(&figure->value, &figure->ghz)));
}

static json_t *scores_to_json(const result *run) {
    if (!result_has_score(run))
        return json_null();
    json_t *scores = json_object();
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++)
        if (run->scores[kind].value.count > 0)
            scores = json_with(scores, score_key(kind), score_to_json(&run->scores[kind]));
    return scores;
}

static json_t *measurements_to_json(const result *run) {
    json_t *rows = json_array();
    for (int i = 0; i < run->measurement_count; i++) {
        const measurement *row = &run->measurements[i];
        if (row->ns.count == 0)
            continue;
        json_t *object = fields_to_json(measurement_fields, row);
        object = json_with(object, "ns", estimate_to_json(samples_estimate(&row->ns)));
        object =
            json_with(object, "parameters", fields_to_json(parameter_fields, &row->parameters));
        rows = json_with_item(rows, object);
    }
    return rows;
}

json_t *result_setup_to_json(const result *run) {
    json_t *notes = json_array();
    for (int i = 0; i < run->note_count; i++)
        notes = json_with_item(notes, json_string(run->notes[i]));
    json_t *setup = fields_to_json(result_fields, run);
    setup = json_with(setup, "marks", marks_to_json(run->marks));
    setup = json_with(setup, "notes", notes);
    setup = json_with(setup, "machine", machine_to_json(&run->machine));
    return json_with(setup, "build", fields_to_json(build_fields, &run->build));
}

static json_t *result_to_json(const result *run) {
    json_t *root = json_pack("{s:i}", "schema", RESULT_SCHEMA);
    root = json_joined(root, result_setup_to_json(run));
    root = json_with(root, "score", scores_to_json(run));
    if (run->seconds > 0)
        root = json_with(root, "timeline",
                         list_to_json(moment_fields, run->timeline, sizeof(moment), run->seconds));
    return json_with(root, "results", measurements_to_json(run));
}

bool result_write(const result *run, const char *path, rm_error *error) {
    char *text = json_finish(result_to_json(run));
    const bool written = text ? rm_output_write(path, text, strlen(text), error)
                              : rm_fail_memory(error, "the result file");
    free(text);
    return written;
}
