// The faces of a grid: the edges between a set cell and a clear one.
#pragma once

#include "base/bitmap.h"

typedef struct rm_face {
    uint16_t line; // it lies between this line of cells and the one before
    uint16_t cell; // along the line
} rm_face;

typedef struct rm_faces {
    rm_face *across[2]; // by the axis that a ray follows to cross them
    int count[2];
} rm_faces;

// Lists them, or leaves `across` nullptr if there are over `limit`. False if memory runs out.
bool rm_faces_create(rm_faces *faces, const rm_occupancy *grid, int limit);
void rm_faces_destroy(rm_faces *faces);
