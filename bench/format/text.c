#include "format/text.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "raymark/base.h"

// Takes one character from the front of a text. A byte that starts none gives 0.
static uint32_t take_character(const char **text) {
    utf8proc_int32_t code = -1;
    const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text,
                                                     (utf8proc_ssize_t)strnlen(*text, 4), &code);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)code : 0;
}

// Takes one character, and gives the bytes that stand for it.
static size_t take_printable(const char **text, const char **bytes) {
    const char *start = *text;
    const bool printable = rm_is_printable(take_character(text));
    *bytes = printable ? start : "?";
    return printable ? (size_t)(*text - start) : 1;
}

static int take_width(const char **text) {
    const uint32_t code = take_character(text);
    return rm_is_printable(code) ? utf8proc_charwidth((utf8proc_int32_t)code) : 1;
}

void text_copy(char *to, size_t size, const char *from) {
    size_t used = 0;
    while (*from) {
        const char *bytes;
        const size_t length = take_printable(&from, &bytes);
        if (used + length >= size)
            break;
        memcpy(to + used, bytes, length);
        used += length;
    }
    to[used] = '\0';
}

int text_width(const char *text) {
    int width = 0;
    while (*text)
        width += take_width(&text);
    return width;
}

// The bytes of the longest start of a text that takes at most this many columns.
static size_t text_fitting(const char *text, int columns) {
    const char *end = text;
    for (const char *next = text; *next && (columns -= take_width(&next)) >= 0;)
        end = next;
    return (size_t)(end - text);
}

size_t text_line_length(const char *text, int columns) {
    const size_t length = text_fitting(text, columns);
    size_t space = length;
    while (text[length] && space > 0 && text[space] != ' ')
        space--;
    return space > 0 ? space : length;
}

phrase text_shorten(const char *text, int columns) {
    if (text_width(text) <= columns)
        return phrase_of("%s", text);
    return phrase_of("%.*s…", (int)text_fitting(text, columns - 1), text);
}

// GitHub Actions obeys a line that starts with "::". It, Azure Pipelines and TeamCity also obey
// "##[", "##vso[" and "##teamcity[" anywhere in a line.
phrase text_for_log(const char *text) {
    phrase safe;
    size_t used = 0;
    const char *first = text + strspn(text, " ");
    for (const char *at = text; *at && used + 2 < sizeof safe.text; at++) {
        if ((at == first && text_starts_with(at, "::")) ||
            (at > text && text_starts_with(at - 1, "##")))
            safe.text[used++] = '\\';
        safe.text[used++] = *at;
    }
    safe.text[used] = '\0';
    return safe;
}

// Writes each of the `special` ASCII characters through `escape`.
static void put_escaped(FILE *out, const char *text, const char *special,
                        void (*escape)(FILE *out, char character)) {
    while (*text) {
        const char *bytes;
        const size_t length = take_printable(&text, &bytes);
        if (strchr(special, *bytes))
            escape(out, *bytes);
        else
            fwrite(bytes, 1, length, out);
    }
}

static void put_entity(FILE *out, char character) {
    fprintf(out, "&#%d;", character);
}

static void put_twice(FILE *out, char character) {
    fprintf(out, "%c%c", character, character);
}

void text_put_plain(FILE *out, const char *text) {
    put_escaped(out, text_for_log(text).text, "", put_entity);
}

void text_put_html(FILE *out, const char *text) {
    put_escaped(out, text, "<>&\"'", put_entity);
}

// GitHub makes links of bare addresses, by their "://" or "www.".
static bool would_link(const char *text, const char *at) {
    return strncmp(at, "://", 3) == 0 || (at - text >= 3 && strncasecmp(at - 3, "www.", 4) == 0);
}

void text_put_markdown(FILE *out, const char *text) {
    const char *first = text + strspn(text, " ");
    for (const char *rest = text; *rest;) {
        // Some dialects let no backslash hide these, and all of them know entities.
        if (strchr("<>&$@~", *rest)) {
            put_entity(out, *rest++);
            continue;
        }
        if (strchr("\\`*_[]|#", *rest) || (rest == first && text_starts_with(rest, "::")) ||
            would_link(text, rest))
            fputc('\\', out);
        const char *bytes;
        const size_t length = take_printable(&rest, &bytes);
        fwrite(bytes, 1, length, out);
    }
}

void text_put_csv(FILE *out, const char *text) {
    // A spreadsheet would run these as formulas, even in quotes.
    const char first = text[strspn(text, " ")];
    fputs(first && strchr("=+-@", first) ? "\"'" : "\"", out);
    put_escaped(out, text, "\"", put_twice);
    fputc('"', out);
}
