#include "result/file.h"

#include "base/error.h"
#include "base/file.h"
#include "result/fields.h"

// Estimates are saved beside their samples for other tools. Our reader works them out again.

static json_t *machine_to_json(const machine *host) {
    json_t *kinds = json_array();
    for (int i = 0; i < host->kind_count; i++)
        kinds = json_with_item(kinds, fields_to_json(core_kind_fields, &host->kinds[i]));
    return json_with(fields_to_json(machine_fields, host), "core_kinds", kinds);
}

static json_t *scores_to_json(const result *run) {
    if (!result_has_score(run))
        return json_null();
    json_t *scores = json_object();
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        const score *figure = &run->scores[kind];
        if (figure->rate.count > 0)
            scores = json_with(scores, score_key(kind),
                               json_joined(estimate_to_json(samples_estimate(&figure->rate)),
                                           fields_to_json(score_fields, figure)));
    }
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
    return json_with(root, "results", measurements_to_json(run));
}

bool result_write(const result *run, const char *path, rm_error *error) {
    rm_output output;
    if (!rm_output_open(&output, path, error))
        return false;
    if (json_put(result_to_json(run), output.stream))
        return rm_output_commit(&output, error);
    rm_output_abort(&output);
    return rm_fail_memory(error, "the result file");
}
