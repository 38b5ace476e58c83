// The built-in art. To add a picture, write its painter and give it a row in its file's table.
#pragma once

#include "art/motifs.h"

// The painters are those of rm_brush_paint.
typedef struct rm_picture {
    const char *name;
    rm_painter *still, *moving;
    int frames;
    bool is_sky; // four times as wide as it is tall
} rm_picture;

// Each ends with a row that has no name.
extern const rm_picture rm_wall_pictures[], rm_plane_pictures[], rm_opening_pictures[],
    rm_sprite_pictures[], rm_game_pictures[], rm_sky_pictures[];

// A wall that the arch is cut from.
rm_painter rm_picture_sandstone;
