// A planned top-down picture: a grid of cell images, and a list of shapes to draw over them.
// Positions are in the picture's pixels.
#pragma once

#include "kernels/canvas.h"
#include "top_down/images.h"
#include "top_down/top_down.h"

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

struct rm_top_down {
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
};
