#include "base/utf8.h"

uint32_t rm_utf8_take(const char **text, const char *end) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t first = (uint8_t) * (*text)++;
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
