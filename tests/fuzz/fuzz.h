// What the fuzz targets share.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "raymark/replay.h"
#include "raymark/scene.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
[[noreturn]] void fuzz_fail(const char *condition, const char *file, int line);

// A refusal must have a cause, and be safe to print.
void fuzz_check_error(const rm_error *error);

// Plays the start of a replay, or a short walk if it is nullptr, and draws both views on the way.
// The widest ISA must give the reference's pixels.
void fuzz_play(const rm_scene *scene, const rm_replay *replay);
