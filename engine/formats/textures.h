// The textures that a scene names. Names are gathered first and loaded once the map has passed, so
// that a bad map or too large a set is refused before any picture is decoded.
#pragma once

#include "formats/reader.h"

// What RM_MAX_TEXTURES has beyond this is left for built-in defaults.
enum { RM_MAX_TEXTURE_NAMES = 4000, RM_MAX_TEXTURE_PARENTS = 5 };

typedef struct rm_textures rm_textures;

rm_textures *rm_textures_create(rm_reader *reader);
void rm_textures_destroy(rm_textures *textures);

// Gives the material of a path or built-in name, which must lie in the reader's text. It has no
// frames until rm_textures_load.
bool rm_textures_name(rm_textures *textures, rm_span text, rm_material_id *name);

// Finds and decodes everything named into scene->textures, and fills scene->sources.
bool rm_textures_load(rm_textures *textures);

// If `*material` has no frames, because nothing was named or lenient reading could not load it,
// replaces it with that of `fallback`, a static built-in name, or with 0 if that is NULL.
bool rm_textures_default(rm_textures *textures, const char *fallback, rm_material_id *material);

// Gives a material the frames of a built-in picture, or a file as it is named.
bool rm_load_material(rm_description *scene, rm_material_id material, const char *source,
                      size_t *budget, rm_error *error);
