#include "faults/injector.h"

#include <errno.h>
#include <png.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
char *__real_strdup(const char *text);
void __real_free(void *block);
FILE *__real_fdopen(int descriptor, const char *mode);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument);

static atomic_int first_refused, requests, live_blocks;
static atomic_bool armed, lasts, refused;

void injector_arm(int first, bool lasting) {
    first_refused = first;
    requests = 0;
    lasts = lasting;
    refused = false;
    armed = true;
}

bool injector_disarm(void) {
    armed = false;
    return refused;
}

int injector_requests(void) {
    return requests;
}

int injector_live_blocks(void) {
    return live_blocks;
}

static bool refuse(void) {
    if (!armed)
        return false;
    const int request = requests++;
    if (request < first_refused || (request > first_refused && !lasts))
        return false;
    refused = true;
    errno = ENOMEM;
    return true;
}

static void *count(void *block) {
    live_blocks += block != nullptr;
    return block;
}

void *__wrap_malloc(size_t size) {
    return refuse() ? nullptr : count(__real_malloc(size));
}

void *__wrap_calloc(size_t number, size_t size) {
    return refuse() ? nullptr : count(__real_calloc(number, size));
}

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    return refuse() ? nullptr : count(__real_aligned_alloc(alignment, size));
}

char *__wrap_strdup(const char *text) {
    return refuse() ? nullptr : count(__real_strdup(text));
}

void *__wrap_realloc(void *block, size_t size) {
    if (!block)
        return __wrap_malloc(size);
    return refuse() ? nullptr : __real_realloc(block, size);
}

void __wrap_free(void *block) {
    live_blocks -= block != nullptr;
    __real_free(block);
}

FILE *__wrap_fdopen(int descriptor, const char *mode) {
    return refuse() ? nullptr : __real_fdopen(descriptor, mode);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument) {
    return refuse() ? EAGAIN : __real_pthread_create(thread, attributes, start, argument);
}

// The linker cannot reach into libpng, so it is handed our allocator, which it lends to zlib.
static void *allocate_for_png(png_structp png, png_alloc_size_t size) {
    return __wrap_malloc(size);
}

static void free_for_png(png_structp png, void *block) {
    __wrap_free(block);
}

png_structp __wrap_png_create_read_struct(const char *version, void *context,
                                          png_error_ptr on_error, png_error_ptr on_warning) {
    return png_create_read_struct_2(version, context, on_error, on_warning, nullptr,
                                    allocate_for_png, free_for_png);
}

png_structp __wrap_png_create_write_struct(const char *version, void *context,
                                           png_error_ptr on_error, png_error_ptr on_warning) {
    return png_create_write_struct_2(version, context, on_error, on_warning, nullptr,
                                     allocate_for_png, free_for_png);
}
