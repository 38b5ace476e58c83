// What rm_render refuses, apart from the field of view and the caster, which cast/ checks.
#pragma once

#include "raymark/frame.h"
#include "raymark/scene.h"

bool rm_frame_check_size(int width, int height, rm_error *error);
bool rm_frame_check(const rm_frame *frame, rm_error *error);
bool rm_view_check(const rm_scene *scene, const rm_view *view, rm_error *error);
