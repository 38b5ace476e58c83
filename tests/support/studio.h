// Small scenes for tests of pictures, with their textures in the working directory (scratch.h).
// Anything that goes wrong fails the test.
#pragma once

#include "formats/description.h"
#include "raymark/render.h"

// Saves rows of 0xAARRGGBB, not premultiplied, as a PNG that scenes can name.
void studio_save_texture(const char *name, int width, int height, const uint32_t *pixels);

// A header with built-in textures.
#define STUDIO_HEADER                                                                              \
    "NO builtin:brick\nSO builtin:stone\nWE builtin:wood\nEA builtin:metal\n"                      \
    "F 90,80,70\nC 40,60,110\nS builtin:barrel\n"

// A .cub, or a .ber if there is no header. '/' parts the grid's rows.
rm_scene *studio_scene(const char *header, const char *grid);
rm_description *studio_read(const char *header, const char *grid);

// The caller destroys the frame.
rm_frame studio_render(const rm_scene *scene, rm_view view, int width, int height);

// The frame's hash, which must be the same on every ISA and at 1, 2, 3 and 8 threads.
uint64_t studio_hash_everywhere(const rm_scene *scene, rm_view view, int width, int height);

typedef struct studio_golden {
    const char *name, *header, *grid;
    int width, height;
    rm_view view;
    uint64_t hash;
} studio_golden;

// Asserts that each frame has its hash everywhere. To change a picture on purpose, set
// RAYMARK_GOLDEN to a folder, look at the frames that are saved there as PREFIX + NAME + ".png",
// and copy the hashes that are printed.
void studio_assert_golden(const studio_golden *frames, size_t count, const char *prefix);
