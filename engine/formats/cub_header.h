// The header of a .cub: its lines one at a time, then what they add up to.
#pragma once

#include "formats/grid.h"
#include "formats/textures.h"

// The letter of the sprite that lenient reading puts on unknown cells. No file can declare it.
enum { RM_MARKER = 0x7F };

typedef enum rm_key {
    RM_KEY_EAST = RM_EAST,
    RM_KEY_SOUTH = RM_SOUTH,
    RM_KEY_WEST = RM_WEST,
    RM_KEY_NORTH = RM_NORTH,
    RM_KEY_FLOOR,
    RM_KEY_CEILING,
    RM_KEY_FLOOR_TEXTURE,
    RM_KEY_CEILING_TEXTURE,
    RM_KEY_DOOR,
    RM_KEY_RESOLUTION,
    // These may be repeated.
    RM_KEY_CELL_2,
    RM_KEY_WALL,
    RM_KEY_SPRITE,
    RM_KEY_SEGMENT,
    RM_KEY_UNKNOWN
} rm_key;

typedef struct rm_header {
    rm_reader *reader;
    rm_textures *textures;
    bool given[RM_KEY_UNKNOWN];
    rm_material_id key_textures[RM_KEY_UNKNOWN];
    rm_material_id letter_textures[256];
    const char *first_segment_line;
    int segment_line_count;
} rm_header;

// Also gives the scene the kinds of cell and the colours that need no key.
bool rm_header_create(rm_header *header, rm_reader *reader);
void rm_header_destroy(rm_header *header);

// These take a line that is trimmed and not empty.
rm_key rm_header_key(rm_span line);
bool rm_header_read_line(rm_header *header, rm_span line);

// Checks that no required key is missing, for a map that starts at `at`.
bool rm_header_check_keys(rm_header *header, const char *at);

// Reads the SEG lines, which were only counted, against the closed grid.
bool rm_cub_read_segments(rm_header *header, const rm_grid *grid, rm_cell size_in_file);

// Loads the textures, and hands them to the scene, whose cells are final.
bool rm_cub_add_art(rm_header *header);
