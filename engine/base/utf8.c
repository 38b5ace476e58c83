#include "base/utf8.h"

#include "raymark/base.h"

// The joiners U+200C and U+200D are printable: emoji and several scripts are spelled with them.
bool rm_is_printable(uint32_t code) {
    static const struct {
        uint32_t first, last;
    } unprintable[] = {
        {0x00, 0x1F},          // controls
        {0x7F, 0xA0},          // more controls, and the no-break space
        {0x061C, 0x061C},      // a direction mark
        {0x200B, 0x200B},      // the zero-width space
        {0x200E, 0x200F},      // direction marks
        {0x2028, 0x202E},      // line breaks and direction overrides
        {0x2060, 0x2069},      // invisible operators and direction isolates
        {0xD800, 0xDFFF},      // surrogates
        {0xFEFF, 0xFEFF},      // the byte-order mark
        {0xFFFE, 0xFFFF},      // forbidden in XML
        {0x110000, UINT32_MAX} // past Unicode's end
    };
    for (size_t i = 0; i < sizeof unprintable / sizeof *unprintable; i++)
        if (code <= unprintable[i].last)
            return code < unprintable[i].first;
    return false;
}

uint32_t rm_utf8_take(const char **text, const char *end) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t first = (uint8_t)*(*text)++;
    if (first < 0xC0 || first > 0xF4)
        return first < 0x80 ? first : 0;
    const int more = 1 + (first >= 0xE0) + (first >= 0xF0);
    uint32_t code = first & (0x3FU >> more);
    for (int i = 0; i < more; i++) {
        if (*text + i == end || !rm_utf8_continues((*text)[i]))
            return 0;
        code = code << 6 | ((uint8_t)(*text)[i] & 0x3FU);
    }
    *text += more;
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least[more] && code <= 0x10FFFF && !surrogate ? code : 0;
}

int rm_utf8_count(const char *text, const char *end) {
    int count = 0;
    for (; text < end; text++)
        count += !rm_utf8_continues(*text);
    return count;
}
