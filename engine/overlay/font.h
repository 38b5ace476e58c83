// A fixed-width bitmap font.
#pragma once

#include <stdint.h>

#include "overlay/panel.h"

// Capitals are 9 pixels tall, and descenders take the rest.
enum { RM_GLYPH_ADVANCE = 7, RM_GLYPH_HEIGHT = 11, RM_LINE_HEIGHT = 14 };

// A text ends at its terminator or at a tab.

// How many glyphs a text has.
int rm_text_length(const char *text);

// The rest of a text after that many glyphs.
const char *rm_text_skip(const char *text, int glyphs);

// Writes as much of a text as fits, on the panel's shade, and returns the x that follows it.
int rm_panel_text(const rm_panel *panel, int x, int y, rm_panel_ink ink, const char *text);

typedef struct rm_figure {
    char text[32];
} rm_figure;

// Such as "12.34 ms" from 1234, 2 and " ms". The unit has 10 bytes at most.
rm_figure rm_figure_fixed(uint64_t value, int decimals, const char *unit);

// A time to three digits, in µs, ms or s.
rm_figure rm_figure_time(uint64_t ns);
