// The suite's scenes in which finding what is seen is most of the work.
#pragma once

#include "suites/worlds/world.h"

extern const scenario OPEN_DOORS; // every cell an open door, with states as a game gives them
extern const scenario TREES;      // an open map with a tree in 2% of its cells

// 50 of the view's own sprites in a hall, and the same among 100,000 all over the map.
extern const scenario FEW_MOVING, MANY_MOVING;

// 1,000 panes of glass in one cell, listed far to near; and only those that are drawn, near to far.
enum { STACK_SIZE = 16 };
extern const scenario STACKED_PANES, DRAWN_PANES;
