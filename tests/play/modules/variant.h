// The real module, with the including file's variant_render in place of rm_render.
#pragma once

#include "sdl/module.h"

static typeof(rm_render) variant_render;

#define rm_render variant_render
#include "sdl/module.c"
#undef rm_render
