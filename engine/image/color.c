// Colours as an XPM spells them.
#include <stdlib.h>
#include <string.h>

#include "image/color_table.h"
#include "image/decode.h"

constexpr uint32_t OPAQUE = 0xFF000000;

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

// Without a branch on each digit, which could not be predicted.
static bool parse_hex(const char *digits, size_t count, uint32_t *pixel) {
    if (!count || (count % 3 && count != 8) || count > 12)
        return false;
    uint64_t value = 0;
    bool valid = true;
    for (size_t i = 0; i < count; i++) {
        unsigned c = (uint8_t)digits[i];
        valid &= (c - '0' < 10) | ((c | 0x20) - 'a' < 6);
        value = value << 4 | ((c & 15) + 9 * (c >> 6));
    }
    // As in X11, the digits are a channel's highest: #F00 is #F00000. As in MiniLibX, the first two
    // of eight digits are ignored.
    size_t bits = count / 3 * 4;
    *pixel = OPAQUE;
    for (int shift = 0; shift < 24; shift += 8, value >>= bits)
        *pixel |= (uint32_t)((value << 8 >> bits) & 255) << shift;
    return valid;
}

// Lower case, without blanks, and with one spelling of gray.
static bool normalize(const char *text, size_t length, char name[RM_COLOR_NAME_SIZE]) {
    size_t used = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == ' ' || text[i] == '\t')
            continue;
        if (!text[i] || used == RM_COLOR_NAME_SIZE - 1)
            return false;
        name[used++] = (char)lower(text[i]);
    }
    name[used] = '\0';
    char *grey = strstr(name, "grey");
    if (grey)
        grey[2] = 'a';
    return true;
}

static uint32_t gray(uint32_t percent) {
    bool rounded_down = percent == 50 || percent == 90; // two of rgb.txt's five ties
    return OPAQUE | ((percent * 255 + 50) / 100 - rounded_down) * 0x010101;
}

static int compare_names(const void *name, const void *color) {
    return strcmp(name, ((const rm_named_color *)color)->name);
}

static bool parse_name(char *name, uint32_t *pixel) {
    char *digits = name + strcspn(name, "0123456789"), *end;
    bool numbered = *digits;
    unsigned long number = strtoul(digits, &end, 10);
    if (*end)
        return false;
    *digits = '\0';
    if (numbered && strcmp(name, "gray") == 0) {
        *pixel = gray((uint32_t)number);
        return number <= 100;
    }
    const rm_named_color *color =
        bsearch(name, RM_NAMED_COLORS, sizeof RM_NAMED_COLORS / sizeof *color, sizeof *color,
                compare_names);
    if (!color || (numbered && (!number || number >= RM_COLOR_SHADES || !color->shades[number])))
        return false;
    *pixel = OPAQUE | color->shades[number];
    return true;
}

static uint32_t guess(const char *text, size_t length) {
    char digits[16 + 1] = "";
    if (length && *text == '#')
        memcpy(digits, text + 1, length < sizeof digits ? length - 1 : sizeof digits - 1);
    return OPAQUE | (uint32_t)strtoull(digits, nullptr, 16);
}

bool rm_color_parse(const char *text, size_t length, uint32_t *pixel) {
    if (length && *text == '#' && parse_hex(text + 1, length - 1, pixel))
        return true;
    char name[RM_COLOR_NAME_SIZE] = "";
    *pixel = 0;
    if (normalize(text, length, name) &&
        (strcmp(name + (*name == '#'), "none") == 0 || strcmp(name, "transparent") == 0 ||
         parse_name(name, pixel)))
        return true;
    *pixel = guess(text, length);
    return false;
}
