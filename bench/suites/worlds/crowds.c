#include "suites/worlds/crowds.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "kernels/panes.h"
#include "suites/worlds/paths.h"

enum { SEED = 4 };

static void replace_floor(grid map, char letter, uint32_t one_in) {
    rm_random random = {SEED};
    for (char *cell = map.rows; (cell = strchr(cell, '0')); cell++)
        if (!rm_random_below(&random, one_in))
            *cell = letter;
}

static void furnish_open_doors(grid map) {
    replace_floor(map, 'o', 1);
}

static void furnish_trees(grid map) {
    replace_floor(map, '2', 50);
}

// The tunnel keeps one line of sight long, so that distance alone hides no sprite.
static void furnish_hall(grid map) {
    int centre = map.size / 2;
    for (int x = HALL_WEST; centre + x < map.size; x++) {
        int side = x <= HALL_EAST ? HALL_SIDE : 1;
        for (int y = -side; y <= side; y++)
            if (abs(y) == side || x == HALL_WEST || (x == HALL_EAST && y))
                *grid_at(map, centre + x, centre + y) = '1';
    }
}

static void write_tree(FILE *text, int) {
    fputs("S builtin:tree@128\n", text);
}

// Pane `place` of 1,000, in the cell two east of the middle one.
static void write_pane(FILE *text, int size, int place) {
    int x = size / 2 + 2, y = size / 2;
    fprintf(text, "SEG %d.%03d %d %d.%03d %d.999 builtin:glass@128\n", x, place, y, x, place, y);
}

static void write_stacked_panes(FILE *text, int size) {
    for (int place = 999; place >= 0; place--)
        write_pane(text, size, place);
}

static void write_drawn_panes(FILE *text, int size) {
    for (int place = 0; place < RM_MAX_LAYERS; place++)
        write_pane(text, size, place);
}

#define OPEN(title, path, ...) {.name = (title), .kind = RM_MAP_OPEN, .walk = (path), __VA_ARGS__}

const scenario OPEN_DOORS = OPEN("open-doors", walk_centre, .furnish = furnish_open_doors);
const scenario TREES =
    OPEN("trees", walk_centre, .write_header = write_tree, .furnish = furnish_trees);
const scenario FEW_MOVING =
    OPEN("few-moving", walk_east, .furnish = furnish_hall, .shown_sprites = 50);
const scenario MANY_MOVING = OPEN("many-moving", walk_east, .furnish = furnish_hall,
                                  .shown_sprites = 50, .hidden_sprites = 99950);
const scenario STACKED_PANES =
    OPEN("stacked-panes", walk_on_the_spot, .write_header = write_stacked_panes);
const scenario DRAWN_PANES =
    OPEN("drawn-panes", walk_on_the_spot, .write_header = write_drawn_panes);
