// What rm_render refuses of a view.
#pragma once

#include "image/frame.h"
#include "raymark/scene.h"

bool rm_view_check(const rm_scene *scene, const rm_view *view, rm_error *error);
