#include "kernels/kernels.h"

void RM_KERNEL(fill)(uint32_t *pixels, size_t count, uint32_t color) {
    for (size_t i = 0; i < count; i++)
        pixels[i] = color;
}
