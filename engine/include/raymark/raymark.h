// All of raymark's API. Each header also stands alone, in C and in C++, and is its own manual.
//
// To draw a picture: load a scene (scene.h) or generate one (generate.h), make a renderer
// (render.h) and a frame (frame.h), and call rm_render with a view (view.h). To move through the
// scene, let a game (game.h) fill in the view.
#pragma once

#include "raymark/base.h"
#include "raymark/cpu.h"
#include "raymark/error.h"
#include "raymark/frame.h"
#include "raymark/game.h"
#include "raymark/generate.h"
#include "raymark/overlay.h"
#include "raymark/render.h"
#include "raymark/replay.h"
#include "raymark/scene.h"
#include "raymark/view.h"
