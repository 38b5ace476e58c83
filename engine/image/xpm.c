// Reading XPM: C strings that hold a header, then the colours, then the rows.
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/math.h"
#include "image/decode.h"

enum { MAX_COLORS = 1 << 21, MAX_KEY_SIZE = sizeof(uint64_t), LONGEST_QUOTE = 40 };

typedef struct span {
    const char *at, *end;
} span;

typedef struct header {
    rm_image_size size;
    uint64_t colors, key_size;
} header;

typedef struct entry {
    uint64_t key; // a pixel's characters
    uint32_t pixel;
    bool used;
} entry;

// An open-addressed hash table, at most a quarter full, so that few look-ups probe twice.
typedef struct palette {
    entry *entries;
    int bits;
    uint32_t *by_character; // the same again, if a pixel is one character
} palette;

// Marks a character that has no colour. Every real colour is opaque or clear, so its two top bits
// are equal; these differ, and `pixel ^ pixel << 1` then has its top bit set.
constexpr uint32_t NO_COLOR = 0x80000000;

static size_t length_of(span text) {
    return (size_t)(text.end - text.at);
}

static void skip_past(span *text, const char *mark) {
    const char *found = memmem(text->at, length_of(*text), mark, strlen(mark));
    text->at = found ? found + strlen(mark) : text->end;
}

static void skip_to_quote(span *text) {
    while (text->at < text->end && *text->at != '"') {
        if (*text->at++ != '/' || text->at == text->end)
            continue;
        if (*text->at == '*' || *text->at == '/')
            skip_past(text, *text->at++ == '*' ? "*/" : "\n");
    }
}

// Takes the next string outside comments. A quote among its first `raw` characters does not end it.
static inline bool take_string(span *text, size_t raw, span *string) {
    skip_to_quote(text);
    if (length_of(*text) < raw + 2)
        return false;
    string->at = text->at + 1;
    string->end = string->at + raw;
    if (*string->end != '"')
        string->end = memchr(string->end, '"', length_of(*text) - raw - 1);
    if (!string->end)
        return false;
    text->at = string->end + 1;
    return true;
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static span take_word(span *text) {
    while (text->at < text->end && is_blank(*text->at))
        text->at++;
    const char *start = text->at;
    while (text->at < text->end && !is_blank(*text->at))
        text->at++;
    return (span){start, text->at};
}

// A number past 2^32 saturates, which is enough for the limits to refuse it.
static bool take_number(span *text, uint64_t *number) {
    span word = take_word(text);
    *number = 0;
    for (const char *digit = word.at; digit < word.end; digit++) {
        if (*digit < '0' || *digit > '9')
            return false;
        if (*number <= UINT32_MAX)
            *number = *number * 10 + (uint64_t)(*digit - '0');
    }
    return length_of(word) > 0;
}

static bool read_header(span *text, header *head, rm_error *error) {
    span line;
    if (!take_string(text, 0, &line) || !take_number(&line, &head->size.width) ||
        !take_number(&line, &head->size.height) || !take_number(&line, &head->colors) ||
        !take_number(&line, &head->key_size) || !head->colors || !head->key_size)
        return rm_fail(error, RM_CANNOT_OPEN_TEXTURE,
                       "not a PNG, nor an XPM that starts \"WIDTH HEIGHT COLORS CHARACTERS\"");
    if (head->colors > MAX_COLORS || head->key_size > MAX_KEY_SIZE)
        return rm_fail(error, RM_LIMIT_EXCEEDED,
                       "an XPM may have %d colors and %d characters a pixel; save it as PNG",
                       MAX_COLORS, MAX_KEY_SIZE);
    return true;
}

// The precedence of the value that follows a key: c is colour, g and g4 grey, m mono and s a
// symbol. 0 for a word that is not a key.
static int rank_of(span word) {
    if (length_of(word) == 2 && memcmp(word.at, "g4", 2) == 0)
        return 3;
    if (length_of(word) != 1)
        return 0;
    return *word.at == 'c' ? 5 : *word.at == 'g' ? 4 : *word.at == 'm' ? 2 : *word.at == 's';
}

// Picks "light blue" out of "s sky m white c light blue".
static span best_value(span line) {
    span best = {line.at, line.at};
    int best_rank = 1;
    for (span word = take_word(&line); length_of(word);) {
        int rank = rank_of(word);
        span value = take_word(&line);
        for (word = take_word(&line); length_of(word) && !rank_of(word); word = take_word(&line))
            value.end = word.end;
        if (rank > best_rank) {
            best = value;
            best_rank = rank;
        }
    }
    return best;
}

static inline uint64_t key_at(const char *characters, size_t key_size) {
    uint64_t key = 0;
    for (size_t i = 0; i < key_size; i++)
        key |= (uint64_t)(uint8_t)characters[i] << 8 * i;
    return key;
}

// The key's entry, or the unused one where it belongs.
static inline entry *find(palette colors, uint64_t key) {
    uint64_t slot = key * 0x9E3779B97F4A7C15 >> (64 - colors.bits);
    while (colors.entries[slot].key != key && colors.entries[slot].used)
        slot = (slot + 1) & ((UINT64_C(1) << colors.bits) - 1);
    return &colors.entries[slot];
}

static bool read_colors(span *text, const header *head, palette colors, rm_error *guess,
                        rm_error *error) {
    for (int i = 1; i <= (int)head->colors; i++) {
        span line;
        if (!take_string(text, head->key_size, &line))
            return rm_fail(error, RM_CANNOT_OPEN_TEXTURE, "XPM color %d of %d is missing", i,
                           (int)head->colors);
        entry color = {.key = key_at(line.at, head->key_size), .used = true};
        span value = best_value((span){line.at + head->key_size, line.end});
        if (!rm_color_parse(value.at, length_of(value), &color.pixel)) {
            rm_fail(guess ? guess : error, RM_CANNOT_OPEN_TEXTURE,
                    "XPM color %d, \"%.*s\", is unknown; use #RRGGBB, an X11 name or None", i,
                    rm_min((int)length_of(line), LONGEST_QUOTE), line.at);
            if (!guess)
                return false;
        }
        *find(colors, color.key) = color;
        colors.by_character[color.key & UINT8_MAX] = color.pixel;
    }
    return true;
}

// Returns the number of pixels before the first that has no colour.
static inline int look_up(palette colors, const char *keys, size_t key_size, uint32_t *row,
                          int width) {
    for (int x = 0; x < width; x++, keys += key_size) {
        const entry *color = find(colors, key_at(keys, key_size));
        if (!color->used)
            return x;
        row[x] = color->pixel;
    }
    return width;
}

static bool is_run_of_16(const uint8_t *keys) {
    uint64_t first, second;
    memcpy(&first, keys, sizeof first);
    memcpy(&second, keys + 8, sizeof second);
    return !((first ^ second) | (first ^ (first << 8 | first >> 56)));
}

// For one character a pixel. Returns whether every pixel has a colour.
static bool look_up_characters(const uint32_t *colors, const uint8_t *keys, uint32_t *row,
                               int width) {
    rm_pixel_quad unknown = {};
    for (; width >= 16; width -= 16, keys += 16, row += 16) {
        // Pictures of few colours are mostly runs. Shorter ones cost more to find than they save.
        bool run = is_run_of_16(keys);
        rm_pixel_quad pixels = (rm_pixel_quad){} + colors[keys[0]];
#pragma GCC unroll 4
        for (int i = 0; i < 16; i += 4) {
            if (!run)
                pixels = (rm_pixel_quad){colors[keys[i]], colors[keys[i + 1]], colors[keys[i + 2]],
                                         colors[keys[i + 3]]};
            memcpy(row + i, &pixels, sizeof pixels);
            unknown |= pixels ^ (pixels + pixels);
        }
    }
    uint32_t any = unknown[0] | unknown[1] | unknown[2] | unknown[3];
    for (int i = 0; i < width; i++) {
        row[i] = colors[keys[i]];
        any |= row[i] ^ row[i] << 1;
    }
    return !(any & NO_COLOR);
}

// A constant size turns key_at into a load.
static int look_up_row(palette colors, const char *keys, size_t key_size, uint32_t *row,
                       int width) {
    switch (key_size) {
    case 1:
        return look_up_characters(colors.by_character, (const uint8_t *)keys, row, width)
                   ? width
                   : look_up(colors, keys, 1, row, width);
    case 2:
        return look_up(colors, keys, 2, row, width);
    case 3:
        return look_up(colors, keys, 3, row, width);
    default:
        return look_up(colors, keys, key_size, row, width);
    }
}

static bool read_rows(span *text, size_t key_size, palette colors, const rm_image *image,
                      rm_error *error) {
    uint32_t *row = image->pixels;
    for (int y = 1; y <= image->height; y++, row += image->width) {
        span line;
        if (!take_string(text, (size_t)image->width * key_size, &line))
            return rm_fail(error, RM_CANNOT_OPEN_TEXTURE, "XPM row %d of %d is missing or short", y,
                           image->height);
        int known = look_up_row(colors, line.at, key_size, row, image->width);
        if (known == image->width)
            continue;
        const char *key = line.at + (size_t)known * key_size;
        if (memchr(key, '"', key_size))
            return rm_fail(error, RM_CANNOT_OPEN_TEXTURE, "XPM row %d has %d of its %d pixels", y,
                           known, image->width);
        return rm_fail(error, RM_CANNOT_OPEN_TEXTURE,
                       "XPM row %d uses \"%.*s\", which is not among its colors", y, (int)key_size,
                       key);
    }
    return true;
}

rm_image_size rm_xpm_size(const char *text, size_t size) {
    header head = {};
    return read_header(&(span){text, text + size}, &head, nullptr) ? head.size : (rm_image_size){};
}

bool rm_xpm_decode(rm_image *image, const char *text, size_t size, size_t *budget, rm_error *guess,
                   rm_error *error) {
    span rest = {text, text + size};
    header head = {};
    if (!read_header(&rest, &head, error) ||
        !rm_image_create_within(image, head.size, budget, error))
        return false;

    uint32_t by_character[UINT8_MAX + 1];
    for (int i = 0; i <= UINT8_MAX; i++)
        by_character[i] = NO_COLOR;
    palette colors = {.bits = 4, .by_character = by_character};
    // A file cannot hold more colours than it has bytes, whatever it claims.
    while (UINT64_C(1) << colors.bits < 4 * (head.colors < size ? head.colors : size))
        colors.bits++;
    colors.entries = calloc((size_t)1 << colors.bits, sizeof(entry));
    if (!colors.entries)
        return rm_fail_memory(error, "an XPM's colors");
    bool decoded = read_colors(&rest, &head, colors, guess, error) &&
                   read_rows(&rest, head.key_size, colors, image, error);
    free(colors.entries);
    return decoded;
}
