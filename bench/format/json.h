// Building JSON with jansson. A nullptr means that memory ran out.
#pragma once

#include <jansson.h>
#include <stdio.h>

// Unlike json_string, this takes any bytes.
json_t *json_text(const char *text);

// These take over both arguments and give back the first, or free both and give nullptr if either
// is nullptr, so that a chain of them needs one check at its end.
json_t *json_with(json_t *object, const char *key, json_t *value);
json_t *json_joined(json_t *object, json_t *more);
json_t *json_with_item(json_t *array, json_t *item);

// Frees a value, and gives its text, which the caller frees.
char *json_finish(json_t *value);

// Writes and frees a value. False if it is nullptr.
bool json_put(json_t *value, FILE *out);
