// A scene's pictures at the size of one tile.
#pragma once

#include "raymark/frame.h"
#include "world/world.h"

// A strip's width of zeros lies before and after each row of a picture, so a strip may overhang.
// What stands in a cell is already drawn over the floor; actors are see-through.
typedef struct rm_tile_art {
    uint64_t identity; // of the scene
    int side;
    ptrdiff_t pitch;
    uint32_t *memory;
    int first_of_letter[256], first_of_look[RM_LOOK_COUNT]; // picture numbers
    int first_standing_enemy; // its frames again, drawn over the floor
} rm_tile_art;

enum { RM_VOID_PICTURE, RM_FLOOR_PICTURE };

// Makes the pictures anew if they are of another scene or side. A failure leaves them as they were.
bool rm_tile_art_update(rm_tile_art *art, const rm_scene *scene, int side, rm_error *error);

static inline uint32_t *rm_tile_picture(const rm_tile_art *art, int number) {
    return art->memory + RM_STRIP + (ptrdiff_t)number * art->side * art->pitch;
}

// The picture of the cells with a letter, in a state and phase.
static inline const uint32_t *rm_tile_of_letter(const rm_tile_art *art, const rm_scene *scene,
                                                int letter, uint8_t state, uint32_t phase) {
    const rm_cell_kind *kind = &scene->kinds[letter];
    int number = art->first_of_letter[letter];
    if (kind->role >= RM_ROLE_SPRITE) {
        rm_material_id material = rm_cell_material(kind, state);
        number += material == kind->material ? 0 : rm_material_frames(scene, kind->material);
        number = material ? number + (int)(phase % (uint32_t)rm_material_frames(scene, material))
                          : RM_FLOOR_PICTURE;
    }
    return rm_tile_picture(art, number);
}
