// SEG and LIGHT lines. They are read last, when their number and the map's cells are known.
#pragma once

#include "formats/cub_header.h"
#include "formats/grid.h"

// `size_in_file` is the map's size before lenient reading added margins, and `spawn_letter` is the
// letter that the spawn's cell had.
bool rm_cub_read_placed(rm_header *header, const rm_grid *grid, rm_cell size_in_file,
                        uint8_t spawn_letter);
