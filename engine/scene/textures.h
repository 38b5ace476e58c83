// The textures that a scene names. Names are gathered first and loaded once the map has passed, so
// that a bad map or too large a set is refused before any picture is decoded.
#pragma once

#include "scene/reader.h"

// What RM_MAX_TEXTURES has beyond this is left for built-in defaults.
enum { RM_MAX_TEXTURE_NAMES = 4000, RM_MAX_TEXTURE_PARENTS = 5 };

typedef struct rm_textures rm_textures;

// Stands for one name in a set. 0 is no name.
typedef uint16_t rm_texture_name;

rm_textures *rm_textures_create(rm_reader *reader);
void rm_textures_destroy(rm_textures *textures);

// Notes a path or built-in name, which must lie in the reader's text.
bool rm_textures_name(rm_textures *textures, rm_span text, rm_texture_name *name);

// Finds and decodes everything named into scene->textures, and fills scene->sources.
bool rm_textures_load(rm_textures *textures);

// The pictures of a name. If there is no name, or lenient reading could not load it, they are those
// of `fallback`, a static built-in name, or none if that is NULL.
bool rm_textures_art(rm_textures *textures, rm_texture_name name, const char *fallback,
                     rm_art *art);

// Appends the frames of a built-in picture, or a file as it is named, to scene->textures.
bool rm_scene_add_art(rm_scene *scene, const char *source, size_t *budget, rm_art *art,
                      rm_error *error);
