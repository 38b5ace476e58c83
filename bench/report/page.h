// The report: one HTML page that loads nothing and runs no script.
#pragma once

#include <stdio.h>

#include "compare/comparison.h"

typedef struct report_picture {
    uint8_t *png; // or nullptr
    size_t size;
} report_picture;

typedef struct report_pictures {
    report_picture of[PART_COUNT];
} report_pictures;

// False if memory ran out.
bool report_write(const comparison *all, const report_pictures *pictures, FILE *out);
