// An empty folder for a test's files, which is the working directory while the test runs.
#pragma once

#include <stddef.h>

// Setup and teardown for cmocka. Leaving removes the folder and all that is in it.
int scratch_enter(void **state);
int scratch_leave(void **state);

#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

// These make the folders on the way.
void scratch_write(const char *path, const void *bytes, size_t size);
void scratch_write_text(const char *path, const char *text);

// How many names the working directory holds, hidden ones included.
int scratch_count(void);
