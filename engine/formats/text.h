// Lines, words and numbers of a scene's text. None of this depends on the locale.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "raymark/error.h"

typedef struct rm_span {
    const char *start, *end;
} rm_span;

// Whole numbers saturate here, so that any count of digits can be read.
enum { RM_LARGEST_WHOLE = 1000000 };

static inline size_t rm_span_size(rm_span span) {
    return (size_t)(span.end - span.start);
}

static inline bool rm_span_is_empty(rm_span span) {
    return span.start == span.end;
}

static inline bool rm_is_blank(char c) {
    return c == ' ' || c == '\t';
}

static inline bool rm_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool rm_is_alphabetic(char c) {
    return (uint8_t)((c | 0x20) - 'a') < 26;
}

// Whether a byte can stand for a kind of cell: printable ASCII other than the space.
static inline bool rm_is_letter(uint8_t byte) {
    return byte > ' ' && byte <= '~';
}

// The arguments for "%.*s", which quote at most the start of a long span.
#define RM_QUOTED(span, most)                                                                      \
    (int)(rm_span_size(span) < (most) ? rm_span_size(span) : (most)), (span).start

rm_span rm_span_of(const char *text);

// Without spaces and tabs at either end.
rm_span rm_span_trim(rm_span span);

// Without a pair of single or double quotes round it.
rm_span rm_span_unquote(rm_span span);

// These ignore letter case.
bool rm_span_is(rm_span span, const char *word);
bool rm_span_ends_with(rm_span span, const char *ending);

// Each of the following removes what it reads from the front of *rest.

// A line without its ending. False when no text is left.
bool rm_take_line(rm_span *rest, rm_span *line);

// The same for the next line that is not blank.
bool rm_take_filled_line(rm_span *rest, rm_span *line);

// Up to the next blank. The blanks after it are dropped.
rm_span rm_take_word(rm_span *rest);

// Decimal digits. False if there is none.
bool rm_take_whole(rm_span *rest, int *value);

// Some text, in any letter case. False if it is not there.
bool rm_take_prefix(rm_span *rest, const char *prefix);

// A word that is a number in a range. If it is not, the result is false and the word stays.
bool rm_take_real_within(rm_span *rest, double low, double high, double *value);

// R,G,B as 0xRRGGBB, and the blanks after it. Returns RM_OK, or RM_INVALID_COLOR or
// RM_COLOR_OUT_OF_RANGE with *rest at the fault.
rm_reason rm_take_color(rm_span *rest, uint32_t *color);

// Whether the whole span is a number such as 3, -.5 or 1.25e2. A huge one gives infinity.
bool rm_span_to_real(rm_span span, double *value);
