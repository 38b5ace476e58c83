// A scene's textures at the size of one cell. Each is scaled once. Cells are made from those when
// they are first needed, so that drawing one is a plain copy.
#pragma once

#include "kernels/kernels.h"
#include "world/world.h"

// A scaled texture with its alpha, and zeros round its rows.
typedef struct rm_sprite_image {
    const uint32_t *pixels;
    rm_rect bounds;          // of what is not transparent
    const uint32_t *visible; // the first pixel within the bounds
} rm_sprite_image;

typedef enum rm_cell_style {
    RM_AS_WALL,
    RM_AS_FLOOR,
    RM_AS_SPRITE, // over the floor
    RM_CELL_STYLE_COUNT
} rm_cell_style;

// A cell image with a sprite over it, or over part of it. It lasts for one frame.
enum { RM_MAX_COMPOSITES = 32 };
typedef struct rm_composite {
    const uint32_t *cell;
    const rm_sprite_image *sprite;
    int x, y; // of the sprite in the cell
} rm_composite;

// Starts as all zeros. Cell images are laid out as rm_cells_job needs them.
typedef struct rm_cell_images {
    uint64_t identity; // of the scene
    int side;
    ptrdiff_t stride;
    bool adds_contrast;
    const uint32_t *outside, *floor; // the void, and the floor in the current phase
    struct rm_texture_images {
        rm_sprite_image sprite;
        uint32_t *cells[RM_CELL_STYLE_COUNT]; // nullptr until needed
        const uint32_t *floor;                // what cells[RM_AS_SPRITE] was painted on
    } *textures;
    rm_composite composites[RM_MAX_COMPOSITES];
    int composite_count;
    uint32_t *memory, *composite_memory, *unused;
} rm_cell_images;

// Starts a frame in a phase, and scales the textures if the scene or the side has changed.
bool rm_cell_images_update(rm_cell_images *images, const rm_scene *scene, int side, uint32_t phase,
                           rm_error *error);
void rm_cell_images_destroy(rm_cell_images *images);

// Allocates nothing.
const uint32_t *rm_cell_image(rm_cell_images *images, uint32_t texture, rm_cell_style style);

// The image of a composite. nullptr if it is new, and this frame already has `most` of them.
const uint32_t *rm_composite_image(rm_cell_images *images, const rm_kernels *kernels,
                                   rm_composite wanted, int most);
