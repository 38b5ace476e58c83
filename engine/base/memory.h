// Memory for buffers that the hot loops walk.
#pragma once

#include <stddef.h>

// Two 64-byte lines: some CPUs fetch them in pairs, and Apple's are this long.
enum { RM_CACHE_LINE = 128 };

// Uncleared memory that starts a cache line, or nullptr. A large block asks for huge pages, which
// saves most of its page faults and TLB misses. Release it with free().
void *rm_allocate(size_t size);

// A copy of `size` bytes, with zeros after them up to `total`, or nullptr. Release it with free().
void *rm_duplicate(const void *bytes, size_t size, size_t total);
