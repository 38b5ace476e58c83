// The real module on a machine that has no memory to spare while a file named `starve` exists.
// The linker takes this allocator in place of the engine's.
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "sdl/module.c"

void *rm_allocate(size_t size) {
    void *block = NULL;
    return access("starve", F_OK) != 0 && !posix_memalign(&block, RM_CACHE_LINE, size) ? block
                                                                                       : NULL;
}
