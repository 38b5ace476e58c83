// The textures and animations that a scene names. Names are gathered first and loaded once the map
// has passed, so that a bad map or too large a set is refused before any picture is decoded.
#pragma once

#include "formats/reader.h"

// What RM_MAX_MATERIALS has beyond this is left for built-in defaults.
enum { RM_MAX_TEXTURE_NAMES = 4000 };

// Whether a value starts with something that can only be a texture, and not a colour.
bool rm_names_texture(rm_span value);

// Gives the material of a path, "builtin:NAME" or "anim:NAME", whose text must outlive the reader.
// It has no frames until rm_textures_load.
bool rm_textures_name(rm_reader *reader, rm_span path, rm_material_id *material);

// Appends a path's frames to the animation "anim:NAME".
bool rm_textures_add_frame(rm_reader *reader, rm_span name, rm_span path);

// Replaces *material with one that has a path's frames after its own.
bool rm_textures_extend(rm_reader *reader, rm_span path, rm_material_id *material);

// Finds and decodes everything named into scene->textures, and fills scene->sources.
bool rm_textures_load(rm_reader *reader);

// If *material has no frames, because nothing was named or lenient reading could not load it,
// replaces it with that of `fallback`, a static built-in name, or with 0 if that is nullptr.
bool rm_textures_default(rm_reader *reader, const char *fallback, rm_material_id *material);

// Gives the material of a new marker, which differs from every earlier one.
bool rm_textures_add_marker(rm_reader *reader, rm_material_id *material);

// Frees the names. Until then, only the calls above may add materials.
void rm_textures_destroy(rm_reader *reader);

// Appends the frames of a built-in picture to a material.
bool rm_paint_material(rm_description *scene, rm_material_id material, const char *name,
                       size_t *budget, rm_error *error);

// Clears the pure black of each sprite's texture that has no see-through texel and whose border is
// at least half pure black. A texture that something else shows too is copied first.
bool rm_key_out_black(rm_reader *reader);
