// From hits to pixels: one strip of the first-person view.
#pragma once

#include "render/workspace.h"

// Draws a strip of the beam that the workspace's sight holds.
void rm_strip_draw(const rm_plan *plan, rm_workspace *workspace, int strip, uint32_t *pixels);
