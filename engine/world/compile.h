// The one step from a description to a world, and the changes that a world can have later.
#pragma once

#include "base/faces.h"
#include "world/world.h"

// Consumes the description, whether or not it succeeds. It paints a .ber's art; every other letter
// that is in a cell must have its material. The caller owns the world.
rm_scene *rm_world_compile(rm_description *description, rm_error *error);

// Consumes a description of nothing but materials, and appends them. A failure changes nothing.
bool rm_world_add_materials(rm_scene *scene, rm_description *materials, rm_error *error);

// Call before changing a world, with no other thread using it.
void rm_world_begin_change(rm_scene *scene);

// Gives a letter its declared meaning, the first time that a cell has it.
void rm_world_use_letter(rm_scene *scene, int letter);

// Builds the spatial indexes (index.c), once `see_through` is known. False if memory runs out; what
// was made is then for the caller to destroy.
bool rm_world_index(rm_scene *scene);

// Brings them up to date for a cell that is to have this kind. False, with the cell as it was, if
// memory runs out.
bool rm_world_index_cell(rm_scene *scene, int x, int y, rm_cell_kind kind);

// The next two make what few views need when it is first asked for. Any thread may call them. What
// they return lasts until the world is changed or destroyed, and is nullptr after a failure.

// The world to draw a view from: the same one, unless it lacks the look of an actor.
const rm_scene *rm_world_for_view(const rm_scene *scene, const rm_view *view, rm_error *error);

// The wall faces, for the `segments` caster. A map with more than RM_MAX_FACES is refused.
enum { RM_MAX_FACES = 32768 };
const rm_faces *rm_world_faces(const rm_scene *scene, rm_error *error);
