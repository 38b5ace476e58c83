// Buffers between pages that fault, so that any access outside them fails the test.
#pragma once

#include <stddef.h>

typedef struct guarded {
    void *data;
    void *mapping;
    size_t mapped;
} guarded;

// `size` zeroed bytes that touch the guard after them, or else the one before.
guarded guarded_create(size_t size, bool touch_end);
void guarded_destroy(guarded buffer);
