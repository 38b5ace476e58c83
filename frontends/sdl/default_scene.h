// The text of maps/showcase.cub, which the build embeds.
#pragma once

#include <stddef.h>

extern const unsigned char play_default_scene[];
extern const size_t play_default_scene_size;
