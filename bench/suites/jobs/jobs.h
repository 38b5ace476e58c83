// The kinds of work that the table's rows can ask for.
#pragma once

#include "base/pool.h"
#include "suites/benchmark.h"

extern const job FRAME;    // rm_render
extern const job OVERLAY;  // the minimap and the HUD
extern const job UPSCALE;  // enlarging a small frame by the view's `retro`
extern const job CASTER;   // one ray for each column, by the view's caster, with nothing drawn
extern const job DDA;      // the same, held against plain DDA
extern const job DISPATCH; // a round trip through the pool, with nothing to do

extern const job TRACE;   // rm_render of a traced view, once the scene is indexed
extern const job BOUNCES; // finding the hits of up to 16,384 of its bounce rays

extern const job PARSE;       // reading and validating a scene's file, without its pictures
extern const job FIRST_FRAME; // from that file to pixels, with a new renderer and frame
extern const job XPM_DECODE;  // a texture as wide as the row's `size`, from memory
extern const job PAINT;       // a built-in texture as wide as the row's `size`
extern const job PNG_SAVE;    // a frame, to a file

// The `raymark` command with the row's arguments, which suites/processes.c times.
extern const job COMMAND;         // only its exit status is checked
extern const job DRAWING_COMMAND; // its last frame is checked too
extern const job MEMORY;          // the same, for its peak of resident memory

// The baselines.
extern const job FILL, PLAIN, PLAIN_DDA, READ;
extern const job MEMSET; // nothing is held against it: it shows how near `fill` is to the C library

// What the jobs share.
rm_view trial_view(const trial *run, int step);
bool trial_allocate(trial *run, size_t size); // zeroed, aligned memory for run->state
rm_pool *trial_open_pool(int threads, rm_error *error);
bool trial_open_frame(trial *run);
bool trial_open_renderer(trial *run); // and the frame
bool trial_render(trial *run, int step);
bool trial_digest_frame(trial *run, uint64_t *hash);
void trial_close_renderer(trial *run); // and the frame

// Ends a trial of any job.
void trial_close(trial *run);

// A hash of the pixels in an XPM or PNG file.
bool digest_image_file(const char *path, uint64_t *hash, rm_error *error);
