// Camera paths. Every pose of a path differs from the others in both position and heading.
#pragma once

#include "suites/worlds/world.h"

// A full turn at each of eight places all over the map, drifting meanwhile. At every other one the
// camera is a fifth of a cell from a wall.
void walk_about(world *place);

// The same, keeping to the middle of cells.
void walk_midway(world *place);

// The same, with every other place at a junction. The map must have one.
void walk_junctions(world *place);

// The same at any size of a map that repeats every BLOCK cells: only the block differs.
enum { BLOCK = 62 };
void walk_blocks(world *place);

// Turning, within a third of a cell of the map's centre.
void walk_centre(world *place);

// A full turn at the spawn, within a twentieth of a cell of it.
void walk_spawn(world *place);

// Eastward through the centre, glancing from side to side.
void walk_east(world *place);

// Sliding along the north border, a twentieth of a cell from it: facing it, or looking along it.
void walk_nose_to_wall(world *place);
void walk_grazing(world *place);

// Facing east, within a quarter of a cell of the west side of the middle cell.
void walk_on_the_spot(world *place);
