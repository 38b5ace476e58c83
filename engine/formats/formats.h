// The readers of the two formats. Each fills reader->scene, which is empty but for its format.
#pragma once

#include "formats/description.h"

struct rm_reader;

bool rm_cub_read(struct rm_reader *reader);
bool rm_ber_read(struct rm_reader *reader);

// Paints the tile game's own pictures, which a .ber needs before it is compiled. No file names
// them, so reading and checking a level do without them.
bool rm_ber_add_art(rm_description *scene, rm_error *error);
