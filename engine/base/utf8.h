// Characters in text that may be any bytes. None of this depends on the locale.
#pragma once

#include <stdint.h>

static inline bool rm_utf8_continues(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

int rm_utf8_count(const char *text, const char *end);

// Takes one character from the front of a text that is not empty. What is malformed gives code 0.
// `end` may be nullptr if the text ends in a NUL.
uint32_t rm_utf8_take(const char **text, const char *end);
