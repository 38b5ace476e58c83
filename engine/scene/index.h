// The spatial indexes of a scene: where its walls are, and where its doors, sprites and segments.
#pragma once

#include "scene/prepare.h"

// Needs `see_through`. False if memory runs out; what was made is then for the caller to destroy.
bool rm_scene_index(const rm_scene *scene, rm_prepared *prepared);
