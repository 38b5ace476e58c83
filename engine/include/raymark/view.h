// A view: everything about one picture that is not in the scene. It is plain data in which zero
// means the default, so `(rm_view){.camera = spawn}` is a whole view.
#pragma once

#include <stdint.h>

#include "raymark/api.h"

enum { RM_MAX_RETRO = 16, RM_MAX_SUPERSAMPLE = 8, RM_MAX_ACTORS = 8192 };
enum { RM_MAX_SAMPLES = 65536 };
enum { RM_MAX_SPRITES = 1000000, RM_MAX_SPRITE_SIZE = 16 };
enum { RM_MIN_FOV = 1, RM_MAX_FOV = 179, RM_MAX_TILT = 45 };

typedef struct rm_camera {
    double x, y;    // in cells
    double heading; // in degrees: east 0, south 90, west 180, north 270
    double fov; // across the frame, in degrees; 0 makes a wall one cell away as tall as the frame
    // In degrees, positive upwards, at most RM_MAX_TILT either way. It moves the horizon by whole
    // pixels, so walls stay upright.
    double tilt;
} rm_camera;

typedef enum rm_projection { RM_FIRST_PERSON, RM_TOP_DOWN } rm_projection;

// How rays find walls.
typedef enum rm_caster {
    RM_CASTER_DDA,      // exact; defines the picture
    RM_CASTER_MARCH,    // 50 fixed steps a cell, as far as 11 cells
    RM_CASTER_SEGMENTS, // every ray against every wall face; refused on large maps
    RM_CASTER_COUNT
} rm_caster;

// "dda", "march" or "segments". The text is static.
RM_API const char *rm_caster_name(rm_caster caster);

typedef enum rm_look {
    RM_LOOK_PLAYER,
    RM_LOOK_PLAYER_WON,
    RM_LOOK_PLAYER_LOST,
    RM_LOOK_ENEMY,
    RM_LOOK_COUNT
} rm_look;

// A figure of the tile game, with built-in pictures. In a .cub, the first view with actors has
// those painted, into a second copy of the scene's textures.
typedef struct rm_actor {
    float x, y; // its centre, in cells
    rm_look look;
} rm_actor;

// A square picture of the caller's that stands on the floor and faces the camera. One that is off
// the map, too large or without a texture is left out, so a texture of 0 hides it. One that is
// taller than a wall does not show over a wall, a door or anything else opaque in front of it.
typedef struct rm_sprite {
    float x, y;       // its centre, in cells
    float size;       // its side, in cells, up to RM_MAX_SPRITE_SIZE; 0 for 1, a wall's height
    uint16_t texture; // a number from rm_scene_def or rm_scene_add_textures
    uint16_t frame;   // which wraps round at the texture's own count; the phase has no effect
} rm_sprite;

typedef struct rm_view {
    rm_camera camera;
    rm_projection projection;
    rm_caster caster;
    int retro;       // draw at 1/N size and enlarge by nearest neighbour
    int supersample; // average N x N samples for each pixel
    double fog;      // the distance in cells at which fog hides half of a colour; 0 for none

    // One byte a cell, row by row, or NULL for all zeros. 0 is the cell as its file has it. For a
    // door, 255 is the other end of its travel. Any other value than 0 removes a collectible and
    // opens an exit.
    const uint8_t *cell_states;
    const rm_actor *actors;
    int actor_count;
    uint32_t phase; // the frame of every animation, which wraps round at its own length

    const rm_sprite *sprites;
    int sprite_count; // up to RM_MAX_SPRITES

    // The light paths to follow for each pixel, at most RM_MAX_SAMPLES, or 0 for the raster view.
    // A traced view is in the first person, with no other caster, no supersampling and no fog.
    int trace;
} rm_view;
