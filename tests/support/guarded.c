#include "support/guarded.h"

#include <sys/mman.h>
#include <unistd.h>

#include "support/test.h"

guarded guarded_create(size_t size, bool touch_end) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t usable = (size ? (size + page - 1) / page : 1) * page;
    char *mapping = mmap(nullptr, usable + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_ptr_not_equal(mapping, MAP_FAILED);
    assert_int_equal(mprotect(mapping + page, usable, PROT_READ | PROT_WRITE), 0);
    return (guarded){mapping + page + (touch_end ? usable - size : 0), mapping, usable + 2 * page};
}

void guarded_destroy(guarded buffer) {
    munmap(buffer.mapping, buffer.mapped);
}
