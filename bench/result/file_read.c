#include "result/file.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/hash.h"
#include "format/text.h"
#include "result/fields.h"

// A full run takes under 1 MiB. Parsed, the worst text takes some 80 times its size.
enum { MAX_FILE_BYTES = 8 << 20 };

// The factor by which a tool that rewrites the file may have moved a number.
static const double rounding = 1.01;

// An absent list counts as an empty one.
static bool check_list(const json_t *list, const char *key, json_type type, rm_error *error) {
    bool right = !list || json_is_array(list);
    for (size_t i = 0; i < json_array_size(list); i++)
        right = right && json_typeof(json_array_get(list, i)) == type;
    return right || rm_fail(error, RM_INVALID_RESULT, "\"%s\" must be a list of %s", key,
                            type == JSON_STRING ? "texts" : "objects");
}

static bool read_schema(const json_t *root, rm_error *error) {
    const json_int_t schema = json_integer_value(json_object_get(root, "schema"));
    if (schema < 1)
        return rm_fail(error, RM_INVALID_RESULT,
                       "this JSON has no \"schema\" number, so it is not a result file; make one "
                       "with `raymark bench`");
    if (schema > RESULT_SCHEMA)
        return rm_fail(error, RM_INVALID_RESULT,
                       "it has schema %lld, and this raymark reads up to %d; use a newer raymark",
                       (long long)schema, RESULT_SCHEMA);
    return true;
}

static unsigned mark_named(const char *name) {
    unsigned mark = 1;
    while (mark != MARK_UNKNOWN && strcmp(name, result_mark_name(mark)) != 0)
        mark <<= 1;
    return mark;
}

static bool read_marks_and_notes(result *run, const json_t *root, rm_error *error) {
    const json_t *marks = json_object_get(root, "marks"), *notes = json_object_get(root, "notes");
    if (!check_list(marks, "marks", JSON_STRING, error) ||
        !check_list(notes, "notes", JSON_STRING, error))
        return false;
    for (size_t i = 0; i < json_array_size(marks); i++)
        run->marks |= mark_named(json_string_value(json_array_get(marks, i)));
    for (size_t i = 0; i < json_array_size(notes); i++)
        result_add_note(run, json_string_value(json_array_get(notes, i)));
    return true;
}

static bool read_machine(machine *host, const json_t *object, rm_error *error) {
    const json_t *kinds = json_object_get(object, "core_kinds");
    if (!fields_read(machine_fields, object, "machine", host, error) ||
        !check_list(kinds, "core_kinds", JSON_OBJECT, error))
        return false;
    for (size_t i = 0; i < json_array_size(kinds) && i < MAX_CORE_KINDS; i++)
        if (!fields_read(core_kind_fields, json_array_get(kinds, i), "core_kinds",
                         &host->kinds[host->kind_count++], error))
            return false;
    return true;
}

// Any estimate lies among its samples, whichever release worked it out.
static void check_estimate(result *run, const json_t *figure, const samples *set) {
    const json_t *value = json_object_get(figure, "value");
    bool some_below = false, some_above = false;
    for (int i = 0; i < set->count; i++) {
        some_below |= set->values[i] <= json_number_value(value) * rounding;
        some_above |= set->values[i] * rounding >= json_number_value(value);
    }
    run->marks |= value && !(some_below && some_above) ? MARK_EDITED : 0;
}

// A score gives way to the samples of its own benchmarks. If those are not the ones that it was
// made from, it stands, but as other work than any file's with the right ones.
static void check_score(result *run, score_kind kind) {
    score *saved = &run->scores[kind];
    const score found = result_work_out_score(run, kind);
    if (saved->rate.count == 0 || found.rate.count == 0)
        return;
    const double ratio = samples_paired_ratio(&saved->rate, &found.rate).value;
    if (found.work != saved->work || ratio > rounding || 1 / ratio > rounding)
        run->marks |= MARK_EDITED;
    if (found.work == saved->work)
        saved->rate = found.rate;
    else
        saved->work = rm_hash_value(saved->work, found.work);
}

static bool read_scores(result *run, const json_t *scores, rm_error *error) {
    if (!json_is_object(scores) && !json_is_null(scores))
        return rm_fail(error, RM_INVALID_RESULT, "\"score\" must be an object or null");
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        const json_t *object = json_object_get(scores, score_key(kind));
        if (object &&
            !fields_read(score_fields, object, score_key(kind), &run->scores[kind], error))
            return false;
        check_estimate(run, object, &run->scores[kind].rate);
        check_score(run, kind);
    }
    return true;
}

static bool read_measurement(result *run, const json_t *object, rm_error *error) {
    const phrase where = phrase_of("results[%d]", run->measurement_count);
    const json_t *settings = json_object_get(object, "parameters");
    measurement *row = result_add(run, "", error);
    if (!row || !fields_read(measurement_fields, object, where.text, row, error))
        return false;
    if (settings &&
        !fields_read(parameter_fields, settings, phrase_of("%s.parameters", where.text).text,
                     &row->parameters, error))
        return false;
    if (!row->name[0] || result_find(run, row->name) != row)
        return rm_fail(error, RM_INVALID_RESULT, "%s needs a name of its own, and has \"%s\"",
                       where.text, row->name);
    check_estimate(run, json_object_get(object, "ns"), &row->ns);
    return true;
}

static bool read_measurements(result *run, const json_t *rows, rm_error *error) {
    if (!json_is_array(rows))
        return rm_fail(error, RM_INVALID_RESULT, "\"results\" must be a list of benchmarks");
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!read_measurement(run, json_array_get(rows, i), error))
            return false;
    return true;
}

static bool read_root(result *run, const json_t *root, rm_error *error) {
    return read_schema(root, error) && fields_read(result_fields, root, "the file", run, error) &&
           read_marks_and_notes(run, root, error) &&
           read_machine(&run->machine, json_object_get(root, "machine"), error) &&
           fields_read(build_fields, json_object_get(root, "build"), "build", &run->build, error) &&
           read_measurements(run, json_object_get(root, "results"), error) &&
           read_scores(run, json_object_get(root, "score"), error);
}

static bool fail_syntax(const json_error_t *fault, const char *text, size_t size, const char *name,
                        rm_error *error) {
    // jansson's position is just past the token at fault.
    const size_t end = fault->position > 0 ? (size_t)fault->position : 0;
    if (json_error_code(fault) == json_error_out_of_memory || !fault->text[0])
        return rm_fail_memory(error, "the result file");
    if (size == 0 || (text[0] == '{' && end >= size))
        rm_fail(error, RM_INVALID_RESULT,
                "the file is cut short; copy it again, or make a new one with `raymark bench`");
    else
        rm_fail(error, RM_INVALID_RESULT,
                "this is not JSON (%s); give a file that `raymark bench` wrote", fault->text);
    return rm_blame_text(error, name, text, size, end < size ? end - (end > 0) : size);
}

bool result_parse(result *run, const char *text, size_t size, const char *name, rm_error *error) {
    *run = (result){0};
    static const char byte_order_mark[3] = {'\xEF', '\xBB', '\xBF'};
    if (size >= 3 && memcmp(text, byte_order_mark, 3) == 0) {
        text += 3;
        size -= 3;
    }
    json_error_t fault;
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &fault);
    if (!root)
        return fail_syntax(&fault, text, size, name, error);
    const bool understood = read_root(run, root, error);
    json_decref(root);
    if (understood)
        return true;
    result_free(run);
    return rm_blame_file(error, name);
}

bool result_read(result *run, const char *path, rm_error *error) {
    *run = (result){0};
    rm_file file;
    if (!rm_file_read(&file, path, MAX_FILE_BYTES, error))
        return false;
    const bool understood = result_parse(run, file.data, file.size, path, error);
    rm_file_release(&file);
    return understood;
}
