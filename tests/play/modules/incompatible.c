// A module from a time when the state had another layout.
#include "sdl/module.h"

const play_module rm_play_module = {.layout.version = PLAY_LAYOUT_VERSION + 1};
