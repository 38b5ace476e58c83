#include "kernels/kernels.h"
#include "kernels/vector/vector.h"

void RM_KERNEL(fill)(uint32_t *pixels, size_t count, uint32_t color) {
    for (size_t i = 0; i < count; i += LANES)
        v_store(pixels + i, v_all(color));
}
