// The suite's scenes. Changing one changes the workload: see docs/contributing.md.
#pragma once

#include "suites/worlds/world.h"

// The generated maps as they are, and as levels of the tile game, by rm_map_kind.
extern const scenario MAPS[RM_MAP_KIND_COUNT], LEVELS[RM_MAP_KIND_COUNT];

extern const scenario CROWD, MOVING_CROWD; // open levels with an enemy on every other tile

extern const scenario CENTRE; // an open map, from its middle

// At WALLS_SIZE these show about 80% wall. They differ in the side of their textures.
enum { WALLS_SIZE = 16 };
extern const scenario WALLS_1, WALLS_64, WALLS_500, WALLS_2048;

// At FLOORS_SIZE this shows about 80% textured floor and ceiling.
enum { FLOORS_SIZE = 12 };
extern const scenario FLOORS;

// At LAYERS_SIZE the same floor and ceiling lie behind about 50 sprites and 3 layers of glass,
// whose areas add up to one screen.
enum { LAYERS_SIZE = 27 };
extern const scenario LAYERS;

// Those two with small textures, which fit a core's own cache.
extern const scenario SMALL_FLOORS, SMALL_LAYERS;

// Pillars on that floor, among lamps.
enum { LAMPS_SIZE = 16 };
extern const scenario LAMPS;

// The floor scene with no textures above or below, and the same under a sky.
extern const scenario FLAT_CEILING, SKY;

extern const scenario SHOWCASE;         // turning at its spawn
extern const scenario SHIPPED_LEVELS[]; // every .ber in maps/; ends with one that has no name

extern const scenario GLASS;    // those layers of glass alone
extern const scenario DOORS;    // a maze with a door in every tenth cell
extern const scenario SPRITES;  // rooms with 100,000 sprites to 1024², and as densely at any size
extern const scenario SEGMENTS; // 1,000 segments to each BLOCK², a quarter of them glass

extern const scenario LIT_ROOMS; // 20 lamps to 64², which is 10,012 at 1,432

extern const scenario NOSE_TO_WALL, GRAZING, CORRIDOR;
extern const scenario FOREST;        // a tenth of the cells are pillars
extern const scenario MANY_TEXTURES; // those pillars in 40 different textures
