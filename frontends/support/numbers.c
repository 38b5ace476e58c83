#include "support/numbers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// The C library alone would also take leading spaces, hex, "nan", and a minus on an unsigned.
static bool take_span(const char **text, const char *stop, const char *alphabet, char end) {
    const size_t length = (size_t)(stop - *text);
    if (length == 0 || strspn(*text, alphabet) < length || *stop != end)
        return false;
    *text = end ? stop + 1 : stop;
    return true;
}

bool cli_take_uint64(const char **text, char end, uint64_t *value) {
    char *stop = nullptr;
    errno = 0;
    const uint64_t number = strtoull(*text, &stop, 10);
    if (errno == ERANGE || !take_span(text, stop, "0123456789", end))
        return false;
    *value = number;
    return true;
}

bool cli_take_int(const char **text, char end, int min, int max, int *value) {
    uint64_t number = 0;
    if (!cli_take_uint64(text, end, &number) || number < (uint64_t)min || number > (uint64_t)max)
        return false;
    *value = (int)number;
    return true;
}

bool cli_take_real(const char **text, char end, double min, double max, double *value) {
    char *stop = nullptr;
    const double number = strtod(*text, &stop);
    if (!take_span(text, stop, "0123456789+-.eE", end) || number < min || number > max)
        return false;
    *value = number;
    return true;
}

int cli_find_word(const char *words, const char *word) {
    for (int index = 0; *words; index++) {
        const size_t length = strcspn(words, "|");
        if (length == strlen(word) && memcmp(words, word, length) == 0)
            return index;
        words += length + (words[length] == '|');
    }
    return -1;
}
