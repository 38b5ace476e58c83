// Dividing a frame among workers.
#pragma once

#include "raymark/render.h"
#include "render/plan.h"

// Sets the plan's `tile_strips`. Returns the tiles, and how many of the workers are worth asking.
// A `tile_width` other than 0 is obeyed.
rm_render_stats rm_plan_divide(rm_plan *plan, int workers, int tile_width);
