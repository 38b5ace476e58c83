// The view from above. A picture is planned on one thread, and then any thread draws any part.
//
// The whole map shows, centred, if its cells can be read at that size. If not, the view follows the
// camera. The player is the actor with a player's look, or else stands at the camera.
#pragma once

#include "top_down/images.h"

typedef enum rm_shape_kind {
    RM_SHAPE_IMAGE,
    RM_SHAPE_SCALED,
    RM_SHAPE_BOX,
    RM_SHAPE_STROKE
} rm_shape_kind;

// A sprite, a door, a segment or a part of the player's arrow.
typedef struct rm_shape {
    rm_rect place;
    rm_shape_kind kind;
    uint32_t color;
    union {
        const uint32_t *image;
        rm_stroke stroke;
    };
} rm_shape;

// A plan: a grid of cell images, and shapes to draw over them. Positions are in pixels.
typedef struct rm_top_down {
    rm_cell_images images;

    // The cells that the picture shows, on the map or off it, row by row.
    const uint32_t **cells;
    int columns, rows;
    int left, top; // of the first cell

    // From back to front. Shape i touches a row of cells if bit i % 64 is set in
    // shapes_in_row[i / 64 * rows + row].
    rm_shape *shapes;
    uint64_t *shapes_in_row;
    int shape_count;

    size_t cell_capacity, shape_capacity, word_capacity;
} rm_top_down;

// Plans a picture of that size, which will be enlarged `retro` times, at least 1. `*plan` starts as
// nullptr, and is kept for the next call, which allocates and scales textures only if the scene or
// the size differs or more is in view. The view has been checked.
bool rm_top_down_plan(rm_top_down **plan, const rm_kernels *kernels, const rm_scene *scene,
                      const rm_view *view, int width, int height, int retro, rm_error *error);

// Draws a rectangle of the picture, whose first pixel goes to `dst`. It reads back what it wrote.
// Wide rectangles are the fastest.
void rm_top_down_draw(const rm_top_down *plan, const rm_kernels *kernels, rm_rect area,
                      uint32_t *dst, ptrdiff_t stride);

// Accepts nullptr.
void rm_top_down_destroy(rm_top_down *plan);
