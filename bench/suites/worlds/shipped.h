// The shipped maps that the suite times, which the build embeds.
#pragma once

#include <stddef.h>

typedef struct shipped_map {
    const char *name; // such as "showcase.cub"
    const unsigned char *text;
    size_t size;
} shipped_map;

extern const shipped_map SHIPPED_MAPS[]; // ends with a NULL name
