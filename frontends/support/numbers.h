// Strict reading of values: decimal only, with no spaces, junk, NaN or infinity.
//
// Each takes one value from the front of *text, and moves *text past it and past `end`, the
// character that must follow it ('\0' for the end of the text).
#pragma once

#include <stdint.h>

bool cli_take_uint64(const char **text, char end, uint64_t *value);

// Takes no sign, so `min` is at least 0.
bool cli_take_int(const char **text, char end, int min, int max, int *value);

bool cli_take_real(const char **text, char end, double min, double max, double *value);

// The index of a word in a list such as "maze|rooms", or -1.
int cli_find_word(const char *words, const char *word);
