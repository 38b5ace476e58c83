#include "trace/tracer.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "cast/camera.h"
#include "trace/grid.h"
#include "trace/lamps.h"

struct rm_accumulator {
    rm_light_sums *sums; // for each tile's columns, from the top row down
    size_t capacity;
    int samples;
    uint64_t picture; // a hash of all that the samples depend on
};

// A piece is what a worker takes at once: `span` tiles side by side.
typedef struct layout {
    int width, height, retro; // the picture is the frame's size over `retro`
    int columns, rows;        // tiles across the picture, and rows in a tile
    int span, across, down;   // pieces
} layout;

struct rm_tracer {
    const rm_kernels *kernels;
    rm_pool *pool;
    int workers;
    rm_trace_workspace *workspaces[RM_MAX_THREADS];

    uint64_t scene; // a hash that names the one that is indexed, or 0
    rm_trace_grid grid;
    rm_lamp_tables lamps;

    // The frame in hand.
    rm_trace_job job;
    rm_trace_lamp carried;
    layout layout;
    rm_frame frame;
    rm_light_sums *sums;
    int first_sample, end_sample;
    uint8_t piece_workers[RM_POOL_MAX_ITEMS];
};

rm_accumulator *rm_accumulator_create(rm_error *error) {
    rm_accumulator *accumulator = calloc(1, sizeof *accumulator);
    if (!accumulator)
        rm_fail_memory(error, "the accumulator");
    return accumulator;
}

void rm_accumulator_destroy(rm_accumulator *accumulator) {
    if (accumulator)
        free(accumulator->sums);
    free(accumulator);
}

void rm_accumulator_reset(rm_accumulator *accumulator) {
    if (accumulator)
        accumulator->samples = 0;
}

int rm_accumulator_samples(const rm_accumulator *accumulator) {
    return accumulator ? accumulator->samples : 0;
}

rm_tracer *rm_tracer_create(const rm_kernels *kernels, rm_pool *pool, int workers,
                            rm_error *error) {
    rm_tracer *tracer = calloc(1, sizeof *tracer);
    bool ok = tracer;
    if (ok)
        *tracer = (rm_tracer){kernels, pool, .workers = workers};
    for (int i = 0; ok && i < workers; i++) {
        tracer->workspaces[i] = rm_allocate(sizeof(rm_trace_workspace));
        ok = tracer->workspaces[i];
        if (ok)
            memset(tracer->workspaces[i], 0, sizeof(rm_trace_workspace));
    }
    if (ok)
        return tracer;
    rm_tracer_destroy(tracer);
    rm_fail_memory(error, "the tracer");
    return nullptr;
}

static void forget_scene(rm_tracer *tracer) {
    rm_trace_grid_destroy(&tracer->grid);
    rm_lamp_tables_destroy(&tracer->lamps);
    tracer->scene = 0;
}

void rm_tracer_destroy(rm_tracer *tracer) {
    if (!tracer)
        return;
    forget_scene(tracer);
    for (int i = 0; i < tracer->workers; i++)
        free(tracer->workspaces[i]);
    free(tracer);
}

rm_trace_workspace *rm_tracer_workspace(rm_tracer *tracer) {
    return tracer->workspaces[0];
}

bool rm_trace_check(const rm_view *view, rm_error *error) {
    if (view->trace < 1 || view->trace > RM_MAX_SAMPLES)
        return rm_fail(error, RM_INVALID_ARGUMENT,
                       "a traced view takes from 1 to %d samples a pixel, not %d", RM_MAX_SAMPLES,
                       view->trace);
    const char *conflict = view->projection != RM_FIRST_PERSON ? "is in the first person only"
                           : view->caster != RM_CASTER_DDA     ? "has no caster but dda"
                           : view->supersample > 1
                               ? "needs no supersampling: its samples smooth edges"
                           : view->fog != 0 ? "has no fog"
                                            : nullptr;
    return !conflict || rm_fail(error, RM_INVALID_ARGUMENT, "a traced view %s", conflict);
}

static bool index_scene(rm_tracer *tracer, const rm_scene *scene, const rm_view *view,
                        rm_error *error) {
    const uint64_t names[] = {(uintptr_t)scene, scene->created_ns, scene->revision,
                              scene->identity};
    uint64_t name = rm_hash_bytes(0, names, sizeof names) | 1;
    bool ok = true;
    if (tracer->scene != name) {
        forget_scene(tracer);
        tracer->scene = name;
        ok = rm_trace_grid_create(&tracer->grid, scene, error) &&
             rm_lamp_tables_create(&tracer->lamps, scene, error);
    }
    ok = ok && rm_trace_grid_update(&tracer->grid, scene, view, error);
    if (!ok)
        forget_scene(tracer);
    return ok;
}

static uint32_t surface_of(const rm_scene *scene, rm_plane look, int shape, uint32_t phase) {
    if (!look.material)
        return RM_SURFACE_COLOR | look.color;
    return rm_surface(&scene->atlas, rm_material_texture(scene, look.material, phase), shape);
}

static void choose_surfaces(uint32_t *surfaces, const rm_scene *scene, uint32_t phase) {
    for (int face = 0; face < RM_TRACE_FLOOR; face++) {
        const rm_cell_kind *kind = &scene->kinds[face / 4];
        rm_material_id material =
            kind->role == RM_ROLE_OWN_WALL ? kind->material : scene->walls[face % 4];
        surfaces[face] = surface_of(scene, (rm_plane){0, material}, RM_SHAPE_UPRIGHT, phase);
    }
    surfaces[RM_TRACE_FLOOR] = surface_of(scene, scene->floor, RM_SHAPE_FLAT, phase);
    surfaces[RM_TRACE_CEILING] =
        scene->sky ? surface_of(scene, (rm_plane){0, scene->sky}, RM_SHAPE_SKY, phase)
                   : surface_of(scene, scene->ceiling, RM_SHAPE_FLAT, phase);
}

static void plan_job(rm_tracer *tracer, const rm_scene *scene, const rm_view *view) {
    const rm_camera *camera = &view->camera;
    int width = tracer->layout.width, height = tracer->layout.height;
    rm_eye eye = rm_camera_eye(camera, (float)rm_camera_plane(camera, width, height), width);
    rm_trace_job *job = &tracer->job;
    *job = (rm_trace_job){
        .geometry = {.grid = tracer->grid.words,
                     .width = scene->info.width,
                     .height = scene->info.height,
                     .origin = {eye.cell[0], eye.cell[1]},
                     .panes = tracer->grid.pane_count > 1 ? tracer->grid.panes : nullptr,
                     .top = scene->sky ? tracer->grid.top : 1,
                     .atlas = scene->atlas},
        .lights = {tracer->lamps.lamps, tracer->lamps.starts, tracer->lamps.choices,
                   scene->sky != 0, scene->gloss},
        .eye = {eye.within[0], eye.within[1]},
        .ahead = {eye.ahead[0], eye.ahead[1]},
        .centre = {(float)width / 2,
                   (float)height / 2 + (float)rm_camera_shift(camera, width, height)},
        .across = 2 * eye.half_spacing,
        .scale = (float)rm_camera_scale(camera, width, height),
    };
    choose_surfaces(job->geometry.surfaces, scene, view->phase);
    if (!scene->lamp_count && !scene->sky) {
        tracer->carried = rm_carried_lamp(scene, camera);
        job->lights.lamps = &tracer->carried;
    }
}

// A batch is one sample of the tallest tile, or several samples of a shorter one. Shorter tiles
// give many workers enough pieces to finish together.
static layout lay_out(const rm_frame *frame, const rm_view *view, int workers) {
    enum { LEAST_ROWS = 4, ENOUGH = 4, PLENTY = 32 };
    layout at = {.retro = rm_max(view->retro, 1), .rows = RM_TRACE_MAX_ROWS};
    at.width = rm_divide_up(frame->width, at.retro);
    at.height = rm_divide_up(frame->height, at.retro);
    at.columns = rm_divide_up(at.width, RM_TRACE_COLUMNS);
    for (; at.rows > LEAST_ROWS; at.rows /= 2) {
        bool stays_full = at.rows / 2 * view->trace >= RM_TRACE_MAX_ROWS;
        if (at.columns * rm_divide_up(at.height, at.rows) >=
            (stays_full ? PLENTY : ENOUGH) * workers)
            break;
    }
    at.down = rm_divide_up(at.height, at.rows);
    at.span = rm_divide_up(at.columns, RM_POOL_MAX_ITEMS / at.down);
    at.across = rm_divide_up(at.columns, at.span);
    return at;
}

// Keeps the accumulator's samples if they are of this picture.
static bool resume(rm_accumulator *accumulator, const rm_tracer *tracer, const rm_view *view,
                   rm_error *error) {
    const layout *at = &tracer->layout;
    const rm_camera *camera = &view->camera;
    const rm_trace_geometry *geometry = &tracer->job.geometry;
    const double framing[] = {camera->x,    camera->y, camera->heading, camera->fov,
                              camera->tilt, at->width, at->height};
    uint64_t picture = rm_hash_bytes(tracer->scene, framing, sizeof framing);
    picture = rm_hash_bytes(picture, geometry->surfaces, sizeof geometry->surfaces);
    picture =
        rm_hash_bytes(picture, tracer->grid.panes, tracer->grid.pane_count * sizeof(rm_trace_pane));
    picture = rm_hash_bytes(picture, tracer->grid.cells + 1,
                            (tracer->grid.pane_count - 1) * sizeof(uint32_t));

    size_t size = (size_t)at->columns * (size_t)at->height;
    if (size > accumulator->capacity) {
        rm_light_sums *sums = rm_allocate(size * sizeof *sums);
        if (!sums)
            return rm_fail_memory(error, "the accumulated picture");
        free(accumulator->sums);
        *accumulator = (rm_accumulator){sums, .capacity = size};
    }
    accumulator->samples = picture == accumulator->picture ? accumulator->samples : 0;
    accumulator->picture = picture;
    return true;
}

// For a tile that is enlarged, or cut off by the frame's edge.
static void show_tile(const rm_tracer *tracer, const rm_trace_tile *tile) {
    const rm_frame *frame = &tracer->frame;
    int retro = tracer->layout.retro, left = tile->left * retro;
    size_t width = (size_t)rm_min(RM_TRACE_COLUMNS * retro, frame->width - left);
    uint32_t enlarged[RM_TRACE_COLUMNS * RM_MAX_RETRO];
    for (int row = 0; row < tile->rows; row++) {
        const uint32_t *pixels = tile->pixels + row * RM_TRACE_COLUMNS;
        for (int x = 0; retro > 1 && x < RM_TRACE_COLUMNS; x++)
            for (int copy = 0; copy < retro; copy++)
                enlarged[x * retro + copy] = pixels[x];
        int top = (tile->top + row) * retro;
        for (int y = top; y < rm_min(top + retro, frame->height); y++)
            memcpy(rm_frame_at(frame, left, y), retro > 1 ? enlarged : pixels,
                   width * sizeof *pixels);
    }
}

// Pieces are numbered down the picture, so each worker's run has both sky and floor.
static void trace_piece(const void *context, int piece, int worker) {
    rm_tracer *tracer = *(rm_tracer *const *)context;
    const layout *at = &tracer->layout;
    int band = piece % at->down, first = piece / at->down * at->span;
    rm_light_sums own_sums[RM_TRACE_MAX_ROWS];
    uint32_t pixels[RM_BATCH];
    for (int column = first; column < rm_min(first + at->span, at->columns); column++) {
        int top = band * at->rows;
        rm_trace_tile tile = {.left = column * RM_TRACE_COLUMNS,
                              .top = top,
                              .rows = rm_min(at->rows, at->height - top),
                              .first_sample = tracer->first_sample,
                              .end_sample = tracer->end_sample,
                              .sums = tracer->sums ? tracer->sums + column * at->height + top
                                                   : own_sums};
        bool in_place = at->retro == 1 && tile.left + RM_TRACE_COLUMNS <= at->width;
        tile.pixels = in_place ? rm_frame_at(&tracer->frame, tile.left, top) : pixels;
        tile.stride = in_place ? tracer->frame.row_pitch : RM_TRACE_COLUMNS;
        tracer->kernels->trace_tile(&tracer->job, &tile, tracer->workspaces[worker]);
        if (!in_place)
            show_tile(tracer, &tile);
    }
    tracer->piece_workers[band * at->across + piece / at->down] = (uint8_t)worker;
}

bool rm_trace(rm_tracer *tracer, const rm_scene *scene, const rm_view *view,
              rm_accumulator *accumulator, const rm_frame *frame, rm_render_stats *stats,
              rm_error *error) {
    if (!index_scene(tracer, scene, view, error))
        return false;
    layout at = tracer->layout = lay_out(frame, view, tracer->workers);
    plan_job(tracer, scene, view);
    if (accumulator && !resume(accumulator, tracer, view, error))
        return false;
    tracer->frame = *frame;
    tracer->sums = accumulator ? accumulator->sums : nullptr;
    tracer->first_sample = rm_accumulator_samples(accumulator);
    tracer->end_sample = rm_min(tracer->first_sample + view->trace, RM_MAX_SAMPLES);
    if (accumulator)
        accumulator->samples = tracer->end_sample;

    *stats = (rm_render_stats){.workers = rm_min(tracer->workers, at.across * at.down),
                               .tile_count = at.across,
                               .tile_width = at.span * RM_TRACE_COLUMNS * at.retro,
                               .tile_workers = tracer->piece_workers,
                               .band_count = at.down,
                               .band_height = at.rows * at.retro};
    rm_pool_run(tracer->pool, stats->workers, at.across * at.down, trace_piece, &tracer);
    return true;
}
