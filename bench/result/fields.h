// The schema: which member of which struct stands under which key. Reading and writing both follow
// these tables, so they cannot disagree. A key, once released, keeps its name and its meaning.
#pragma once

#include <stddef.h>

#include "format/json.h"
#include "raymark/error.h"
#include "stats/statistics.h"

typedef enum field_type {
    FIELD_TEXT,  // a char array
    FIELD_INT,   // not negative
    FIELD_BYTES, // an int64_t, not negative
    FIELD_BOOL,
    FIELD_REAL,     // a double, not negative
    FIELD_HASH,     // a uint64_t, as 16 hex digits, since JSON's numbers cannot hold it
    FIELD_SAMPLES,  // at least one
    FIELD_READINGS, // samples among which 0 stands for one that was not measured
    FIELD_CHOICE,   // an enum, as one of `words`; a word from a later release reads as the first
} field_type;

typedef enum field_presence {
    FIELD_REQUIRED,
    FIELD_USUAL,  // always written, but a reader can do without it
    FIELD_IF_SET, // left out when it is zero or empty
} field_presence;

typedef struct field {
    const char *key; // nullptr ends a table
    size_t offset, size;
    field_type type;
    field_presence presence;
    const char *const *words; // ends with nullptr
} field;

extern const field result_fields[], machine_fields[], core_kind_fields[], cache_fields[],
    moment_fields[], build_fields[], score_fields[], measurement_fields[], parameter_fields[];

// Fills a zeroed struct. `where` names the object in messages, as "machine" or "results[3]".
bool fields_read(const field *fields, const json_t *object, const char *where, void *target,
                 rm_error *error);

// The calls below return nullptr if memory ran out.
json_t *fields_to_json(const field *fields, const void *source);

// {"value", "low", "high"}, with null for bounds that are not known.
json_t *estimate_to_json(estimate figure);
