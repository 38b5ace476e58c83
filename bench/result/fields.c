#include "result/fields.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "format/text.h"
#include "result/score.h"

#define MEMBER(owner, member) offsetof(owner, member), sizeof(((owner *)0)->member)
#define KEYED(key, owner, member, type, presence)                                                  \
    {key, MEMBER(owner, member), FIELD_##type, FIELD_##presence, nullptr}
#define CHOICE(owner, member, presence, words)                                                     \
    {#member, MEMBER(owner, member), FIELD_CHOICE, FIELD_##presence, words}
#define FIELD(owner, member, type, presence) KEYED(#member, owner, member, type, presence)

static const char *const units[] = {"points", "frames/s", nullptr};
static const char *const roles[] = {"engine", "baseline", "process", "memory", "score", nullptr};

const field result_fields[] = {
    FIELD(result, workload, INT, REQUIRED),   FIELD(result, label, TEXT, USUAL),
    FIELD(result, date, TEXT, USUAL),         FIELD(result, drift, REAL, IF_SET),
    CHOICE(result, score_unit, USUAL, units), {},
};

const field machine_fields[] = {
    FIELD(machine, cpu, TEXT, REQUIRED),
    FIELD(machine, architecture, TEXT, USUAL),
    FIELD(machine, os, TEXT, USUAL),
    FIELD(machine, governor, TEXT, USUAL),
    FIELD(machine, sockets, INT, IF_SET),
    FIELD(machine, cores, INT, USUAL),
    FIELD(machine, cpus, INT, USUAL),
    FIELD(machine, smt, INT, USUAL),
    FIELD(machine, usable_cpus, INT, USUAL),
    FIELD(machine, cpu_list, TEXT, IF_SET),
    FIELD(machine, l1d_bytes, BYTES, USUAL),
    FIELD(machine, l2_bytes, BYTES, USUAL),
    FIELD(machine, l3_bytes, BYTES, USUAL),
    FIELD(machine, memory_bytes, BYTES, USUAL),
    {},
};

const field core_kind_fields[] = {
    FIELD(core_kind, name, TEXT, IF_SET),
    FIELD(core_kind, cpus, INT, USUAL),
    FIELD(core_kind, max_mhz, INT, IF_SET),
    {},
};

const field cache_fields[] = {
    FIELD(cache_group, level, INT, REQUIRED),
    FIELD(cache_group, bytes, BYTES, REQUIRED),
    FIELD(cache_group, count, INT, IF_SET),
    {},
};

const field moment_fields[] = {
    FIELD(moment, points, REAL, REQUIRED),
    FIELD(moment, ghz, REAL, REQUIRED),
    FIELD(moment, lost, REAL, IF_SET),
    {},
};

const field build_fields[] = {
    FIELD(build, version, TEXT, USUAL),
    FIELD(build, commit, TEXT, REQUIRED),
    FIELD(build, compiler, TEXT, USUAL),
    FIELD(build, flags, TEXT, USUAL),
    {},
};

const field score_fields[] = {
    FIELD(score, work, HASH, REQUIRED),
    KEYED("samples", score, value, SAMPLES, REQUIRED),
    KEYED("samples_ghz", score, ghz, SAMPLES, IF_SET),
    {},
};

const field measurement_fields[] = {
    FIELD(measurement, name, TEXT, REQUIRED),
    CHOICE(measurement, role, USUAL, roles),
    FIELD(measurement, revision, INT, IF_SET),
    FIELD(measurement, work, HASH, REQUIRED),
    FIELD(measurement, baseline, TEXT, IF_SET),
    FIELD(measurement, target, TEXT, IF_SET),
    FIELD(measurement, against, TEXT, IF_SET),
    CHOICE(measurement, part, IF_SET, score_part_keys),
    FIELD(measurement, reference_ns, REAL, IF_SET),
    FIELD(measurement, lost, REAL, IF_SET),
    FIELD(measurement, top_issue_width, REAL, IF_SET),
    FIELD(measurement, own_core, BOOL, IF_SET),
    FIELD(measurement, peak_bytes, BYTES, IF_SET),
    FIELD(measurement, allowed_bytes, BYTES, IF_SET),
    KEYED("samples_ns", measurement, ns, SAMPLES, REQUIRED),
    KEYED("samples_ghz", measurement, ghz, READINGS, IF_SET),
    KEYED("samples_round_trip_ns", measurement, round_trip_ns, READINGS, IF_SET),
    KEYED("samples_issue_width", measurement, issue_width, READINGS, IF_SET),
    KEYED("all_samples_ns", measurement, all_ns, SAMPLES, IF_SET),
    {},
};

const field parameter_fields[] = {
    FIELD(parameters, family, TEXT, IF_SET),      FIELD(parameters, series, TEXT, IF_SET),
    FIELD(parameters, sweep, TEXT, IF_SET),       FIELD(parameters, scene, TEXT, IF_SET),
    FIELD(parameters, map_size, INT, IF_SET),     FIELD(parameters, width, INT, IF_SET),
    FIELD(parameters, height, INT, IF_SET),       FIELD(parameters, isa, TEXT, IF_SET),
    FIELD(parameters, widest_isa, BOOL, IF_SET),  FIELD(parameters, threads, INT, IF_SET),
    FIELD(parameters, all_threads, BOOL, IF_SET), FIELD(parameters, tile_width, INT, IF_SET),
    FIELD(parameters, core_kind, INT, IF_SET),    {},
};

static bool is_number_within(const json_t *value, double least, double most) {
    return json_is_number(value) && json_number_value(value) >= least &&
           json_number_value(value) <= most;
}

static bool is_hash(const json_t *value) {
    return json_string_length(value) == 16 &&
           strspn(json_string_value(value), "0123456789abcdefABCDEF") == 16;
}

static bool read_samples(const json_t *array, double least, samples *set) {
    if (json_array_size(array) > MAX_SAMPLES)
        return false;
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!is_number_within(json_array_get(array, i), least, 1e15))
            return false;
        samples_add(set, json_number_value(json_array_get(array, i)));
    }
    return set->count > 0;
}

// Returns nullptr, or else what the value should have been.
static const char *read_value(const field *spec, const json_t *value, void *member) {
    switch (spec->type) {
    case FIELD_TEXT:
        if (!json_is_string(value))
            return "a text";
        text_copy(member, spec->size, json_string_value(value));
        break;
    case FIELD_INT:
        if (!json_is_integer(value) || !is_number_within(value, 0, INT_MAX))
            return "a whole number from 0 to 2147483647";
        *(int *)member = (int)json_integer_value(value);
        break;
    case FIELD_BYTES:
        if (!json_is_integer(value) || json_integer_value(value) < 0)
            return "a whole number of bytes";
        *(int64_t *)member = json_integer_value(value);
        break;
    case FIELD_BOOL:
        if (!json_is_boolean(value))
            return "true or false";
        *(bool *)member = json_is_true(value);
        break;
    case FIELD_REAL:
        if (!is_number_within(value, 0, 1e15))
            return "a number from 0 to 1e15";
        *(double *)member = json_number_value(value);
        break;
    case FIELD_HASH:
        if (!is_hash(value))
            return "16 hex digits";
        *(uint64_t *)member = strtoull(json_string_value(value), nullptr, 16);
        break;
    case FIELD_SAMPLES:
        if (!read_samples(value, 1e-3, member))
            return "1 to 256 numbers, each from 0.001 to 1e15";
        break;
    case FIELD_READINGS:
        if (!read_samples(value, 0, member))
            return "1 to 256 numbers, each from 0 to 1e15";
        break;
    case FIELD_CHOICE:
        if (!json_is_string(value))
            return "a text";
        for (unsigned i = 0; spec->words[i]; i++)
            if (text_equals(spec->words[i], json_string_value(value)))
                *(unsigned *)member = i;
        break;
    }
    return nullptr;
}

bool fields_read(const field *fields, const json_t *object, const char *where, void *target,
                 rm_error *error) {
    if (!json_is_object(object))
        return rm_fail(error, RM_INVALID_RESULT, "%s is missing, or is not an object", where);
    for (const field *spec = fields; spec->key; spec++) {
        const json_t *value = json_object_get(object, spec->key);
        if (!value || json_is_null(value)) {
            if (spec->presence == FIELD_REQUIRED)
                return rm_fail(error, RM_INVALID_RESULT, "%s has no \"%s\"", where, spec->key);
            continue;
        }
        const char *expected = read_value(spec, value, (char *)target + spec->offset);
        if (expected)
            return rm_fail(error, RM_INVALID_RESULT, "\"%s\" in %s must be %s", spec->key, where,
                           expected);
    }
    return true;
}

static json_t *samples_to_json(const samples *set) {
    json_t *array = json_array();
    for (int i = 0; i < set->count; i++)
        array = json_with_item(array, json_real(set->values[i]));
    return array;
}

static json_t *value_to_json(const field *spec, const void *member) {
    switch (spec->type) {
    case FIELD_TEXT:
        return json_text(member);
    case FIELD_INT:
        return json_integer(*(const int *)member);
    case FIELD_BYTES:
        return json_integer(*(const int64_t *)member);
    case FIELD_BOOL:
        return json_boolean(*(const bool *)member);
    case FIELD_REAL:
        return json_real(*(const double *)member);
    case FIELD_HASH:
        return json_sprintf("%016" PRIx64, *(const uint64_t *)member);
    case FIELD_SAMPLES:
    case FIELD_READINGS:
        return samples_to_json(member);
    case FIELD_CHOICE:
        return json_string(spec->words[*(const unsigned *)member]);
    }
    return nullptr;
}

static bool is_set(const char *member, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (member[i])
            return true;
    return false;
}

json_t *fields_to_json(const field *fields, const void *source) {
    json_t *object = json_object();
    for (const field *spec = fields; spec->key; spec++) {
        const char *member = (const char *)source + spec->offset;
        if (spec->presence != FIELD_IF_SET || is_set(member, spec->size))
            object = json_with(object, spec->key, value_to_json(spec, member));
    }
    return object;
}

json_t *estimate_to_json(estimate figure) {
    if (!estimate_has_interval(figure))
        return json_pack("{s:f, s:n, s:n}", "value", figure.value, "low", "high");
    return json_pack("{s:f, s:f, s:f}", "value", figure.value, "low", figure.low, "high",
                     figure.high);
}
