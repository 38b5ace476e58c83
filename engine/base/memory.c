#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

constexpr size_t HUGE_PAGE = (size_t)2 << 20;

void *rm_allocate(size_t size) {
    size_t alignment = size >= HUGE_PAGE / 2 ? HUGE_PAGE : RM_CACHE_LINE;
    size_t rounded = size ? (size + alignment - 1) / alignment * alignment : alignment;
    void *block = aligned_alloc(alignment, rounded);
#ifdef MADV_HUGEPAGE
    if (block && alignment == HUGE_PAGE)
        madvise(block, rounded, MADV_HUGEPAGE);
#endif
    return block;
}

void *rm_duplicate(const void *bytes, size_t size, size_t total) {
    void *copy = calloc(total, 1);
    return copy ? memcpy(copy, bytes, size) : nullptr;
}
