// Black as the see-through colour of classic sprites. Most cub3D programs skip a sprite's black
// texels, so their authors drew sprites on black and saved them with no alpha.
#pragma once

#include "formats/reader.h"

// Clears the pure black of each sprite's texture that has no see-through texel and whose border is
// at least half pure black. A texture that something else shows too is copied first.
bool rm_key_out_black(rm_reader *reader);
