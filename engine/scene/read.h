// Reading and validating a scene, without rm_scene_prepare. Destroy it with rm_scene_destroy.
#pragma once

#include "raymark/scene.h"

enum { RM_MAX_SCENE_FILE = 1 << 28 };

rm_scene *rm_scene_read_file(const char *path, const rm_scene_options *options, rm_error *error);
rm_scene *rm_scene_read_text(const char *text, size_t size, const char *path,
                             const rm_scene_options *options, rm_error *error);

// Paints the tile game's pictures, which a .ber scene needs before rm_scene_prepare.
bool rm_ber_add_art(rm_scene *scene, rm_error *error);
