#include "formats/text.h"

#include <stdlib.h>
#include <string.h>

#include "base/math.h"

rm_span rm_span_of(const char *text) {
    return (rm_span){text, text + strlen(text)};
}

rm_span rm_span_trim(rm_span span) {
    while (span.start < span.end && rm_is_blank(*span.start))
        span.start++;
    while (span.start < span.end && rm_is_blank(span.end[-1]))
        span.end--;
    return span;
}

rm_span rm_span_unquote(rm_span span) {
    bool quoted = rm_span_size(span) > 2 && (*span.start == '"' || *span.start == '\'') &&
                  span.end[-1] == *span.start;
    return quoted ? (rm_span){span.start + 1, span.end - 1} : span;
}

static int lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool rm_span_is(rm_span span, const char *word) {
    return rm_take_prefix(&span, word) && rm_span_is_empty(span);
}

bool rm_span_ends_with(rm_span span, const char *ending) {
    size_t size = strlen(ending);
    return rm_span_size(span) >= size && rm_span_is((rm_span){span.end - size, span.end}, ending);
}

bool rm_take_line(rm_span *rest, rm_span *line) {
    if (rm_span_is_empty(*rest))
        return false;
    const char *newline = memchr(rest->start, '\n', rm_span_size(*rest));
    *line = (rm_span){rest->start, newline ? newline : rest->end};
    rest->start = newline ? newline + 1 : rest->end;
    while (line->end > line->start && line->end[-1] == '\r')
        line->end--;
    return true;
}

bool rm_take_filled_line(rm_span *rest, rm_span *line) {
    const char *at = rest->start;
    while (at < rest->end && (rm_is_blank(*at) || *at == '\n' || *at == '\r'))
        at++;
    while (at < rest->end && at > rest->start && at[-1] != '\n')
        at--;
    rest->start = at;
    return rm_take_line(rest, line);
}

rm_span rm_take_word(rm_span *rest) {
    rm_span word = {rest->start, rest->start};
    while (word.end < rest->end && !rm_is_blank(*word.end))
        word.end++;
    *rest = rm_span_trim((rm_span){word.end, rest->end});
    return word;
}

bool rm_take_whole(rm_span *rest, int *value) {
    const char *start = rest->start;
    for (*value = 0; rest->start < rest->end && rm_is_digit(*rest->start); rest->start++)
        *value = rm_min(*value * 10 + (*rest->start - '0'), RM_LARGEST_WHOLE);
    return rest->start > start;
}

bool rm_take_prefix(rm_span *rest, const char *prefix) {
    const char *at = rest->start;
    for (; *prefix; prefix++, at++)
        if (at == rest->end || lower_case(*at) != lower_case(*prefix))
            return false;
    rest->start = at;
    return true;
}

// rm_take_prefix for one character, which is faster in the numbers of many SEG lines.
static bool take(rm_span *rest, char c) {
    bool found = !rm_span_is_empty(*rest) && lower_case(*rest->start) == c;
    rest->start += found;
    return found;
}

static int take_sign(rm_span *rest) {
    return !take(rest, '+') && take(rest, '-') ? -1 : 1;
}

// Appends digits to a number for as long as a double holds them exactly. Returns how many there
// were, and counts in *dropped those past that point.
static int take_digits(rm_span *rest, double *number, int *dropped) {
    const char *start = rest->start;
    for (; rest->start < rest->end && rm_is_digit(*rest->start); rest->start++) {
        if (*number < 1e14)
            *number = *number * 10 + (*rest->start - '0');
        else
            ++*dropped;
    }
    return (int)(rest->start - start);
}

static double times_power_of_ten(double number, int exponent) {
    double power = 1;
    for (int i = rm_min(abs(exponent), 300); i > 0; i--)
        power *= 10;
    return exponent < 0 ? number / power : number * power;
}

bool rm_span_to_real(rm_span span, double *value) {
    int sign = take_sign(&span), dropped = 0;
    double number = 0;
    int whole_digits = take_digits(&span, &number, &dropped);
    int decimals = take(&span, '.') ? take_digits(&span, &number, &dropped) : 0;
    int exponent = 0;
    if (take(&span, 'e')) {
        int exponent_sign = take_sign(&span);
        if (!rm_take_whole(&span, &exponent))
            return false;
        exponent *= exponent_sign;
    }
    *value = sign * times_power_of_ten(number, exponent + dropped - decimals);
    return whole_digits + decimals > 0 && rm_span_is_empty(span);
}

bool rm_take_real_within(rm_span *rest, double low, double high, double *value) {
    rm_span after = *rest;
    if (!rm_span_to_real(rm_take_word(&after), value) || !(*value >= low && *value <= high))
        return false;
    *rest = after;
    return true;
}

rm_reason rm_take_color(rm_span *rest, uint32_t *color) {
    const char *out_of_range = nullptr;
    *color = 0;
    for (int i = 0; i < 3; i++) {
        if (i && !take(rest, ','))
            return RM_INVALID_COLOR;
        rm_span number = *rest = rm_span_trim(*rest);
        bool negative = take(&number, '-');
        int value;
        if (!rm_take_whole(&number, &value))
            return RM_INVALID_COLOR;
        if (!out_of_range && (negative || value > 255))
            out_of_range = rest->start;
        *color = *color << 8 | (uint32_t)value;
        *rest = rm_span_trim(number);
        if (i == 2 && rest->start == number.start && !rm_span_is_empty(number))
            return RM_INVALID_COLOR;
    }
    if (out_of_range)
        rest->start = out_of_range;
    return out_of_range ? RM_COLOR_OUT_OF_RANGE : RM_OK;
}
