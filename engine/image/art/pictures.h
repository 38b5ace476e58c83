// The built-in art. To add a picture, write its painter and give it a row in its file's table.
#pragma once

#include "image/art/motifs.h"

typedef struct rm_picture {
    const char *name;
    rm_painter *painter;
    int frames;
} rm_picture;

// Each ends with a row that has no name.
extern const rm_picture RM_WALL_PICTURES[], RM_PLANE_PICTURES[], RM_OPENING_PICTURES[],
    RM_SPRITE_PICTURES[], RM_GAME_PICTURES[];

// A wall that the arch is cut from.
rm_painter rm_picture_sandstone;
