// The limits on a frame's size.
#pragma once

#include "raymark/frame.h"

bool rm_frame_check_size(int width, int height, rm_error *error);
