#include "format/text.h"

#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"

static bool within(uint32_t code, uint32_t first, uint32_t last) {
    return code >= first && code <= last;
}

// Not a control, a line break, a change of writing direction, or a code that XML forbids.
static bool is_printable(uint32_t code) {
    return !(code < 0x20 || within(code, 0x7F, 0x9F) || within(code, 0x2028, 0x202E) ||
             within(code, 0x2066, 0x2069) || within(code, 0xFFFE, 0xFFFF));
}

// Takes one character, and gives the bytes that stand for it.
static size_t take_printable(const char **text, const char **bytes) {
    const char *start = *text;
    const bool printable = is_printable(rm_utf8_take(text, NULL));
    *bytes = printable ? start : "?";
    return printable ? (size_t)(*text - start) : 1;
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

// wcwidth would need a UTF-8 locale, which a bare container lacks.
int text_width(const char *text) {
    int width = 0;
    while (*text) {
        const uint32_t code = rm_utf8_take(&text, NULL);
        const bool combining = within(code, 0x300, 0x36F) || within(code, 0xFE00, 0xFE0F);
        const bool wide = within(code, 0x2E80, 0xD7A3) || within(code, 0xFF01, 0xFF60) ||
                          within(code, 0x1F300, 0x1FAFF);
        width += 1 - combining + wide;
    }
    return width;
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
    put_escaped(out, text, "", put_entity);
}

void text_put_html(FILE *out, const char *text) {
    put_escaped(out, text, "<>&\"'", put_entity);
}

// GitHub makes links of bare addresses, by their "://" or "www.".
static bool would_link(const char *text, const char *at) {
    return strncmp(at, "://", 3) == 0 || (at - text >= 3 && strncasecmp(at - 3, "www.", 4) == 0);
}

void text_put_markdown(FILE *out, const char *text) {
    for (const char *rest = text; *rest;) {
        // Some dialects let no backslash hide these, and all of them know entities.
        if (strchr("<>&$@~", *rest)) {
            put_entity(out, *rest++);
            continue;
        }
        if (strchr("\\`*_[]|#", *rest) || would_link(text, rest))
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
