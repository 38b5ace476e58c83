// What the letters of a map mean beyond the format's own: the caller's options, guesses for unknown
// letters, and a picture for each kind that has none.
#pragma once

#include "formats/grid.h"

// Reads options.cells into reader->overrides and scene->kinds, over the format's own letters.
bool rm_legend_read_options(rm_reader *reader);

// Refuses letters that are not cells. Lenient reading makes walls of those that touch the outside.
// The others become `enemy` in a .ber, and a kind of sprite for each letter in a .cub.
bool rm_legend_check_letters(rm_grid *grid, uint8_t enemy);

// After rm_textures_load, gives each wall, sprite and door of the map that has no picture a
// built-in one. Doors get `door` if that has frames.
bool rm_legend_add_art(rm_reader *reader, rm_material_id door);
