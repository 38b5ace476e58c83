// Figures and untrusted texts, made fit to show.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "results/statistics.h"

// A short text that is returned by value, so that calls can stand among printf's arguments.
typedef struct phrase {
    char text[1536];
} phrase;

__attribute__((format(printf, 1, 2))) phrase phrase_of(const char *format, ...);

// Adds an item to a list, after the separator unless it is the first.
void phrase_append(phrase *list, const char *separator, const char *item);

phrase phrase_number(double value);   // three figures or more: "0.512", "41.7", "12,345"
phrase phrase_duration(double ns);    // "41.7 µs"
phrase phrase_margin(estimate value); // "±1.2%", or "±?" with no interval
phrase phrase_ratio(estimate ratio);  // "1.52× (1.48–1.57)"
phrase phrase_marks(unsigned marks);  // "debug, noisy", or empty

// For a round figure on an axis: "2.50 ms" becomes "2.5 ms", and "1.00×" becomes "1×".
phrase phrase_without_zeros(phrase figure);

static inline bool text_equals(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

static inline bool text_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// Copies as much as fits, in whole characters. Whatever is not printable UTF-8 becomes '?', so the
// copy is safe in JSON and on a terminal.
void text_copy(char *to, size_t size, const char *from);
#define TEXT_COPY(array, from) text_copy(array, sizeof(array), from)

// The columns that printable UTF-8 takes on a terminal.
int text_width(const char *text);

// These write a text so that it stays text. HTML's serves for SVG, and for attributes in quotes.
void text_put_plain(FILE *out, const char *text);
void text_put_html(FILE *out, const char *text);
void text_put_markdown(FILE *out, const char *text);
void text_put_csv(FILE *out, const char *text);
