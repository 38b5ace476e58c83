// The header of a .cub: its lines one at a time, then what they add up to.
#pragma once

#include "formats/grid.h"

typedef enum rm_key {
    RM_KEY_EAST = RM_EAST,
    RM_KEY_SOUTH = RM_SOUTH,
    RM_KEY_WEST = RM_WEST,
    RM_KEY_NORTH = RM_NORTH,
    RM_KEY_FLOOR,
    RM_KEY_CEILING,
    RM_KEY_FLOOR_TEXTURE,
    RM_KEY_CEILING_TEXTURE,
    RM_KEY_SKY,
    RM_KEY_DOOR_TEXTURE,
    RM_KEY_RESOLUTION,
    RM_KEY_GLOSS,
    RM_KEY_CELL_2,
    RM_KEY_WALL,
    RM_KEY_SPRITE,
    RM_KEY_DOOR,
    RM_KEY_FRAME,
    RM_KEY_SEGMENT,
    RM_KEY_LIGHT,
    RM_KEY_UNKNOWN
} rm_key;

// Start with only `reader` set.
typedef struct rm_header {
    rm_reader *reader;
    int line_counts[RM_KEY_UNKNOWN];
    rm_material_id materials[RM_KEY_UNKNOWN]; // what each key named
    const char *first_placed_line;            // the first SEG or LIGHT, which are only counted
} rm_header;

// These take a line that is trimmed and not empty.
rm_key rm_header_key(rm_span line);
bool rm_header_read_line(rm_header *header, rm_span line);

// Checks that no required key is missing, for a map that starts at `at`.
bool rm_header_check_keys(rm_header *header, const char *at);

// Reads the SEG and LIGHT lines (cub_placed.c), once their number and the map's cells are known.
// `size_in_file` is the map's size before lenient reading added margins, and `spawn_letter` is the
// letter that the spawn's cell had.
bool rm_cub_read_placed(rm_header *header, const rm_grid *grid, rm_cell size_in_file,
                        uint8_t spawn_letter);

// Loads the textures, and gives each part of a scene whose cells are final the one that its key
// names, or a built-in one.
bool rm_header_add_art(rm_header *header);
