#include <string.h>

#include "suites/measure.h"

static const struct {
    const char *key;
    hashes values;
} RECORDED[] = {
#include "suites/recorded.inc"
};

const hashes *recorded_hashes(const char *key) {
    for (size_t i = 0; i < sizeof RECORDED / sizeof *RECORDED; i++)
        if (strcmp(RECORDED[i].key, key) == 0)
            return &RECORDED[i].values;
    return nullptr;
}
