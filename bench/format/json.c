#include "format/json.h"

#include <stdlib.h>

#include "format/text.h"

json_t *json_with(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return nullptr;
}

json_t *json_joined(json_t *object, json_t *more) {
    if (json_object_update_new(object, more) == 0)
        return object;
    json_decref(object);
    return nullptr;
}

json_t *json_with_item(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return nullptr;
}

char *json_finish(json_t *value) {
    char *bare = json_dumps(value, JSON_INDENT(1) | JSON_REAL_PRECISION(9)), *text = nullptr;
    json_decref(value);
    if (bare && asprintf(&text, "%s\n", bare) < 0)
        text = nullptr;
    free(bare);
    return text;
}

bool json_put(json_t *value, FILE *out) {
    char *text = json_finish(value);
    if (!text)
        return false;
    fputs(text, out);
    free(text);
    return true;
}

json_t *json_text(const char *text) {
    phrase printable;
    TEXT_COPY(printable.text, text);
    return json_string(printable.text);
}
