// A scene's textures at the size of one cell. Each is scaled once. Cells are made from those when
// they are first needed, so that drawing one is a plain copy.
#pragma once

#include "world/world.h"

// A scaled texture with its alpha, and zeros round its rows.
typedef struct rm_sprite_image {
    const uint32_t *pixels;
    rm_rect bounds; // of what is not transparent
} rm_sprite_image;

typedef enum rm_cell_style {
    RM_CELL_WALL,
    RM_CELL_FLOOR,
    RM_CELL_SPRITE, // over the floor
    RM_CELL_STYLES
} rm_cell_style;

// Starts as all zeros. Cell images are laid out as rm_cells_job needs them.
typedef struct rm_cell_images {
    uint64_t identity; // of the scene
    int side;
    ptrdiff_t stride;
    bool adds_contrast;
    const uint32_t *outside, *floor; // the void, and the floor in the current phase
    struct rm_texture_images {
        rm_sprite_image sprite;
        uint32_t *cells[RM_CELL_STYLES]; // NULL until needed
        const uint32_t *floor;           // what cells[RM_CELL_SPRITE] was painted on
    } * textures;
    uint32_t *memory, *unused;
} rm_cell_images;

// Sets the phase, and scales the textures if the scene or the side has changed.
bool rm_cell_images_update(rm_cell_images *images, const rm_scene *scene, int side, uint32_t phase,
                           rm_error *error);
void rm_cell_images_destroy(rm_cell_images *images);

// Allocates nothing.
const uint32_t *rm_cell_image(rm_cell_images *images, uint32_t texture, rm_cell_style style);
