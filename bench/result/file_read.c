#include "result/file.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "format/text.h"
#include "result/fields.h"
#include "result/score.h"

// A full run takes under 1 MiB, and a day's timeline 7 MiB. Parsed, the worst text takes some 80
// times its size.
enum { MAX_FILE_BYTES = 12 << 20 };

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

// A list of objects that becomes an array of structs. Items past its capacity are skipped.
typedef struct list_spec {
    const char *key;
    const field *fields;
    size_t item_size, capacity;
} list_spec;

static bool read_list(const json_t *owner, list_spec spec, void *items, int *count,
                      rm_error *error) {
    const json_t *list = json_object_get(owner, spec.key);
    bool read = check_list(list, spec.key, JSON_OBJECT, error);
    for (size_t i = 0; read && i < json_array_size(list) && i < spec.capacity; i++, ++*count)
        read = fields_read(spec.fields, json_array_get(list, i), spec.key,
                           (char *)items + i * spec.item_size, error);
    return read;
}

static bool read_machine(machine *host, const json_t *object, rm_error *error) {
    const list_spec kinds = {"core_kinds", core_kind_fields, sizeof(core_kind), MAX_CORE_KINDS};
    const list_spec caches = {"caches", cache_fields, sizeof(cache_group), MAX_CACHE_GROUPS};
    return fields_read(machine_fields, object, "machine", host, error) &&
           read_list(object, kinds, host->kinds, &host->kind_count, error) &&
           read_list(object, caches, host->caches, &host->cache_count, error);
}

static bool read_timeline(result *run, const json_t *root, rm_error *error) {
    const list_spec spec = {"timeline", moment_fields, sizeof(moment), RESULT_MAX_SECONDS};
    run->timeline = calloc(json_array_size(json_object_get(root, spec.key)) + 1, sizeof(moment));
    if (!run->timeline)
        return rm_fail_memory(error, "the timeline");
    if (!read_list(root, spec, run->timeline, &run->seconds, error))
        return false;
    for (int i = 0; i < run->seconds; i++)
        if (run->timeline[i].points < 1e-3 || run->timeline[i].ghz < 1e-3)
            return rm_fail(error, RM_INVALID_RESULT, "timeline[%d] needs points and ghz above 0",
                           i);
    return true;
}

static bool read_scores(result *run, const json_t *scores, rm_error *error) {
    if (!json_is_object(scores) && !json_is_null(scores))
        return rm_fail(error, RM_INVALID_RESULT, "\"score\" must be an object or null");
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        const json_t *object = json_object_get(scores, score_key(kind));
        if (object &&
            !fields_read(score_fields, object, score_key(kind), &run->scores[kind], error))
            return false;
    }
    return true;
}

static bool read_measurement(result *run, const json_t *object, rm_error *error) {
    const phrase where = phrase_of("results[%d]", run->measurement_count);
    const json_t *settings = json_object_get(object, "parameters");
    const char *name = json_string_value(json_object_get(object, "name"));
    measurement *row = result_add(run, name ? name : "", error);
    return row && fields_read(measurement_fields, object, where.text, row, error) &&
           (!settings ||
            fields_read(parameter_fields, settings, phrase_of("%s.parameters", where.text).text,
                        &row->parameters, error));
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
           read_timeline(run, root, error) &&
           read_scores(run, json_object_get(root, "score"), error);
}

// Schema 1 gave a benchmark's role and sweep only through its name.
static void migrate_measurement(measurement *row) {
    static const struct {
        const char *prefix;
        role role;
    } roles[] = {{"baseline/", ROLE_BASELINE},
                 {"process/", ROLE_PROCESS},
                 {"memory/", ROLE_MEMORY},
                 {"score/", ROLE_SCORE}};
    for (size_t i = 0; i < sizeof roles / sizeof *roles; i++)
        if (text_starts_with(row->name, roles[i].prefix))
            row->role = roles[i].role;
    const char *slash = strrchr(row->name, '/');
    if (slash && row->parameters.series[0])
        TEXT_COPY(row->parameters.sweep,
                  phrase_of("%.*s", (int)(slash - row->name), row->name).text);
}

static void migrate_from_schema_1(result *run) {
    run->score_unit = SCORE_IN_FRAMES;
    if (run->marks & MARK_THROTTLED)
        run->marks ^= MARK_THROTTLED | MARK_SLOWED;
    machine *host = &run->machine;
    const int64_t sizes[] = {host->l1d_bytes, host->l2_bytes, host->l3_bytes};
    host->cache_count = 0;
    for (int i = 0; i < 3; i++)
        if (sizes[i] > 0)
            host->caches[host->cache_count++] = (cache_group){.level = i + 1, .bytes = sizes[i]};
    for (int i = 0; i < run->measurement_count; i++)
        migrate_measurement(&run->measurements[i]);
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
    *run = (result){};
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
    if (understood && json_integer_value(json_object_get(root, "schema")) == 1)
        migrate_from_schema_1(run);
    json_decref(root);
    if (understood)
        return true;
    result_free(run);
    return rm_blame_file(error, name);
}

bool result_read(result *run, const char *path, rm_error *error) {
    *run = (result){};
    rm_file file;
    if (!rm_file_read(&file, path, MAX_FILE_BYTES, error))
        return false;
    const bool understood = result_parse(run, file.data, file.size, path, error);
    rm_file_release(&file);
    return understood;
}
