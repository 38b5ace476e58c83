// Results of machines that do not exist, and a way to catch what is printed about them.
#pragma once

#include <string.h>

#include "compare/comparison.h"
#include "support/test.h"

#define DATA SOURCE_DIR "/tests/results/data/"

// Every character that means something in HTML, Markdown, CSV, JSON or a terminal, and bad UTF-8.
#define HOSTILE "=<script>\"'&|*_[a](b)`\\\x1b[2J\n\xff\xe2\x80\xae"

#define assert_contains(text, part) assert_non_null(strstr(text, part))
#define assert_lacks(text, part) assert_null(strstr(text, part))

// Adds a machine to a comparison. `isas` ends with nullptr, and each is twice as fast as the one
// before. On the widest and one thread its frames take `ns`; threads scale perfectly.
// 100 µs earns 1,000 points. Its clock is 4 GHz, or 5 with more than two CPUs.
result *invent_run(comparison *all, const char *label, const char *const *isas, int cpus,
                   double ns);

// Unpaired: "x86" with AVX2, 2 CPUs and frames of 100 µs, and "arm" with NEON, 8 CPUs and 50 µs.
comparison *invent_two_machines(void);

// Adds every part of a score, each taking `ns`.
void invent_score_group(result *run, const char *series, parameters way, double ns);

// At most so many lines, of at most 100 columns.
void assert_fits(const char *text, int most_lines);

measurement *edit_measurement(result *run, const char *name);

// What was written to the stream between the two calls. It lasts until the next capture.
FILE *capture_begin(void);
const char *capture_end(FILE *stream);
