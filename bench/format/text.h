// Untrusted texts, made fit to show.
#pragma once

#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "format/phrase.h"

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

// The columns that a text takes on a terminal.
int text_width(const char *text);

// The bytes of a text's first line, when it is wrapped at a space or inside a word that is too
// long.
size_t text_line_length(const char *text, int columns);

// The text, cut to this many columns with "…" at its end if it is wider.
phrase text_shorten(const char *text, int columns);

// The text with a backslash in anything that a CI service would take for a command.
// text_put_plain applies it.
phrase text_for_log(const char *text);

// These write a text so that it stays text. HTML's serves for SVG, and for attributes in quotes.
void text_put_plain(FILE *out, const char *text);
void text_put_html(FILE *out, const char *text);
void text_put_markdown(FILE *out, const char *text);
void text_put_csv(FILE *out, const char *text);
