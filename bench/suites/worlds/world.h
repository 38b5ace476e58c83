// Where a benchmark takes place: a scene, its text, and the path of a camera through it.
#pragma once

#include <stdio.h>

#include "raymark/generate.h"
#include "raymark/scene.h"
#include "support/scene.h"

enum { PATH_LENGTH = 96 };

// The walls of a hall, in cells from the map's centre. A tunnel leads from it to the east edge.
enum { HALL_WEST = -12, HALL_EAST = 40, HALL_SIDE = 12 };

// The enemies of a .ber level: a few round the camera, or one on every other tile.
typedef enum enemies { ENEMIES_FEW, ENEMIES_STANDING, ENEMIES_STEPPING } enemies;

// The letters of a generated map, inside its text.
typedef struct grid {
    char *rows;
    int size;
} grid;

typedef struct world world;

// How to make a world at any size. A scenario starts from a generated map.
typedef struct scenario {
    const char *name;
    rm_map_kind kind;
    rm_format format;
    int texture_side;                           // of the four walls; 0 for 64
    void (*write_header)(FILE *text, int size); // more header lines, or nullptr
    void (*furnish)(grid map);                  // changes the letters, or nullptr
    void (*walk)(world *place);                 // sets the path
    enemies enemies;
    int hidden_sprites, shown_sprites; // the view's own, round the hall and in it
    const char *shipped;               // the text of a shipped map, in place of a generated one
    const char *file;                  // the user's scene, in place of a generated one
    const cli_cells *letters;          // with it, the arguments of --cell
} scenario;

struct world {
    const scenario *scenario;
    int size;
    char *text; // nullptr for the user's scene
    size_t text_size;
    rm_scene *scene;
    rm_scene_options options; // with which it opened
    rm_camera path[PATH_LENGTH];
    rm_actor *actors;     // for each pose of a .ber level: enemies, and last of all the player
    int actor_count;      // at one pose
    rm_sprite *sprites;   // for even poses and then, moved a little, for odd ones
    int sprite_count;     // at one pose
    uint8_t *cell_states; // doors at every degree of opening, or nullptr if there is no door
    uint64_t hash;        // of the map, the path, the actors and the doors, but not of any picture
    const char *file;     // see world_file
};

// Makes *place the world of this scenario and size, unless it already is or the scenario is
// nullptr. Start from a zeroed one.
bool world_enter(world *place, const scenario *setting, int size, rm_error *error);

// Leaves a zeroed world.
void world_leave(world *place);

// The path of a file that holds the scene until another world asks for one, or nullptr.
const char *world_file(world *place, rm_error *error);

static inline char *grid_at(grid map, int x, int y) {
    return map.rows + (size_t)y * (size_t)(map.size + 1) + x;
}
