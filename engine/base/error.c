#include "base/error.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "base/math.h"
#include "base/utf8.h"
#include "raymark/base.h"

// An excerpt shows this many bytes of its line, which fit it even if all of them are escaped.
enum { EXCERPT_BEFORE = 40, EXCERPT_AFTER = 20, LONGEST_WHOLE_LINE = 100, ESCAPE_SIZE = 4 };

static const char *const reason_names[] = {
    [RM_OK] = "No error",
    [RM_OUT_OF_MEMORY] = "Out of memory",
    [RM_INVALID_ARGUMENT] = "Invalid argument",
    [RM_UNSUPPORTED_ISA] = "Unsupported ISA",
    [RM_LIMIT_EXCEEDED] = "Limit exceeded",
    [RM_CANNOT_OPEN_FILE] = "Cannot open file",
    [RM_CANNOT_WRITE_FILE] = "Cannot write file",
    [RM_INVALID_EXTENSION] = "Invalid extension",
    [RM_INVALID_REPLAY] = "Invalid replay",
    [RM_NO_DISPLAY] = "Cannot use the display",
    [RM_INVALID_RESULT] = "Invalid result",
    [RM_BENCHMARK_FAILED] = "Benchmark failed",
    [RM_DUPLICATE_TEXTURE] = "Duplicate texture",
    [RM_DUPLICATE_COLOR] = "Duplicate color",
    [RM_MISSING_ELEMENT] = "Missing element",
    [RM_UNKNOWN_KEY] = "Unknown key",
    [RM_INVALID_COLOR] = "Invalid color",
    [RM_COLOR_OUT_OF_RANGE] = "Color out of range",
    [RM_INVALID_RESOLUTION] = "Invalid resolution",
    [RM_INVALID_SEGMENT] = "Invalid segment",
    [RM_CANNOT_OPEN_TEXTURE] = "Cannot open texture",
    [RM_NO_MAP] = "No map",
    [RM_MAP_MUST_COME_LAST] = "Map must come last",
    [RM_EMPTY_LINE_IN_MAP] = "Empty line in map",
    [RM_INVALID_CHARACTER] = "Invalid character",
    [RM_NO_PLAYER] = "No player",
    [RM_MULTIPLE_PLAYER] = "Multiple player",
    [RM_MAP_NOT_CLOSED] = "Map not closed",
    [RM_EMPTY_FILE] = "Empty file",
    [RM_MAP_NOT_RECTANGULAR] = "Map not rectangular",
    [RM_NO_EXIT] = "No exit",
    [RM_MULTIPLE_EXIT] = "Multiple exit",
    [RM_NO_COLLECTIBLE] = "No collectible",
    [RM_NO_VALID_PATH] = "No valid path",
    [RM_INVALID_LIGHT] = "Invalid light",
    [RM_INVALID_GLOSS] = "Invalid gloss",
};

const char *rm_reason_name(rm_reason reason) {
    bool known = (size_t)reason < sizeof reason_names / sizeof *reason_names;
    return known ? reason_names[reason] : "Unknown error";
}

void rm_append(char *text, size_t capacity, const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, capacity - used, format, arguments);
    va_end(arguments);
}

// Appends as much of the text as fits. Returns whether that was all.
static bool append_escaped(char *out, size_t capacity, const char *text, const char *end) {
    size_t used = strlen(out);
    while (text < end) {
        char shown[ESCAPE_SIZE + 1];
        const char *next = text;
        bool printable = rm_is_printable(rm_utf8_take(&next, end));
        if (printable)
            snprintf(shown, sizeof shown, "%.*s", (int)(next - text), text);
        else if (*text == '\t')
            snprintf(shown, sizeof shown, "\\t");
        else
            snprintf(shown, sizeof shown, "\\x%02X", (uint8_t)*text);
        if (used + strlen(shown) >= capacity)
            break;
        used = (size_t)(stpcpy(out + used, shown) - out);
        text = printable ? next : text + 1;
    }
    return text == end;
}

void rm_escape(char *out, size_t capacity, const char *text) {
    if (!out || !capacity)
        return;
    out[0] = '\0';
    if (!text || append_escaped(out, capacity, text, text + strlen(text)))
        return;
    out[0] = '\0';
    if (capacity > strlen("...")) {
        append_escaped(out, capacity - strlen("..."), text, text + strlen(text));
        rm_append(out, capacity, "...");
    }
}

bool rm_fail_list(rm_error *error, rm_reason reason, const char *format, va_list arguments) {
    if (error) {
        char detail[sizeof error->detail + ESCAPE_SIZE] = ""; // longer, so that a cut is marked
        if (format)
            vsnprintf(detail, sizeof detail, format, arguments);
        *error = (rm_error){.reason = reason};
        rm_escape(error->detail, sizeof error->detail, detail);
    }
    return false;
}

bool rm_fail(rm_error *error, rm_reason reason, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    rm_fail_list(error, reason, format, arguments);
    va_end(arguments);
    return false;
}

bool rm_fail_memory(rm_error *error, const char *what) {
    return rm_fail(error, RM_OUT_OF_MEMORY, "not enough memory for %s", what);
}

bool rm_fail_null(rm_error *error, const char *argument) {
    return rm_fail(error, RM_INVALID_ARGUMENT, "the %s is NULL", argument);
}

bool rm_blame_file(rm_error *error, const char *path) {
    if (error)
        rm_escape(error->file, sizeof error->file, path);
    return false;
}

// Moves a cut that falls inside a character forward to that character's end.
static const char *whole_character(const char *cut, const char *end) {
    for (int i = 0; i < 3 && cut < end && rm_utf8_continues(*cut); i++)
        cut++;
    return cut;
}

static void set_excerpt(rm_error *error, const char *line, const char *fault, const char *end) {
    char *out = error->excerpt;
    size_t capacity = sizeof error->excerpt - strlen("...");
    out[0] = '\0';
    bool whole = end - line <= LONGEST_WHOLE_LINE && append_escaped(out, capacity, line, end);
    const char *first = line, *last = end;
    if (!whole && fault - line > EXCERPT_BEFORE)
        first = whole_character(fault - EXCERPT_BEFORE, fault);
    if (!whole && end - fault > EXCERPT_AFTER)
        last = whole_character(fault + EXCERPT_AFTER, end);

    out[0] = '\0';
    if (first > line)
        rm_append(out, sizeof error->excerpt, "...");
    append_escaped(out, capacity, first, fault);
    error->caret = rm_utf8_count(out, out + strlen(out));
    if (!append_escaped(out, capacity, fault, last) || last < end)
        rm_append(out, sizeof error->excerpt, "...");
}

bool rm_blame_text(rm_error *error, const char *path, const char *text, size_t size,
                   size_t offset) {
    if (!error)
        return false;
    const char *fault = text + offset, *line = fault;
    error->line = 1;
    for (const char *at = text; at < fault; at++)
        error->line += *at == '\n';
    while (line > text && line[-1] != '\n')
        line--;
    const char *end = offset < size ? memchr(fault, '\n', size - offset) : nullptr;
    if (!end)
        end = text + size;
    while (end > fault && end[-1] == '\r')
        end--;
    error->column = rm_utf8_count(line, fault) + 1;
    set_excerpt(error, line, fault, end);
    return rm_blame_file(error, path);
}

// The arguments for "%.*s", since a caller may have filled the array without a NUL.
#define BOUNDED(array) (int)sizeof(array) - 1, array

rm_error_text rm_error_format(const rm_error *error, const char *heading) {
    static const rm_error none = {};
    if (!error)
        error = &none;
    char place[32] = "", quote[2 * sizeof error->excerpt + 16] = "";
    if (error->file[0] && error->line && error->column)
        snprintf(place, sizeof place, ":%d:%d", error->line, error->column);
    else if (error->file[0] && error->line)
        snprintf(place, sizeof place, ":%d", error->line);
    if (error->excerpt[0])
        snprintf(quote, sizeof quote, "    %.*s\n    %*s^\n", BOUNDED(error->excerpt),
                 rm_clamp(error->caret, 0, sizeof error->excerpt), "");
    rm_error_text out;
    snprintf(out.text, sizeof out.text, "%.64s%s%.*s%s%s%s: %.*s\n%s", heading ? heading : "",
             heading ? "\n" : "", BOUNDED(error->file), place, error->file[0] ? ": " : "",
             rm_reason_name(error->reason), BOUNDED(error->detail), quote);
    return out;
}
