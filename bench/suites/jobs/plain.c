#include "suites/jobs/plain.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/math.h"
#include "base/memory.h"
#include "suites/jobs/jobs.h"

// The textures' side, and the pixels by which a row is padded to spread a column over the cache.
enum { SIDE = 64, PADDING = 16 };

static inline plain_hit cast_ray(const rm_scene *scene, const uint8_t *cell, float x, float y,
                                 float way_x, float way_y) {
    float delta_x = 1 / rm_maxf(fabsf(way_x), 1e-20F);
    float delta_y = 1 / rm_maxf(fabsf(way_y), 1e-20F);
    float next_x = (way_x < 0 ? x : 1 - x) * delta_x;
    float next_y = (way_y < 0 ? y : 1 - y) * delta_y;
    ptrdiff_t step_x = way_x < 0 ? -1 : 1;
    ptrdiff_t step_y = way_y < 0 ? -scene->info.width : scene->info.width;
    for (;;) {
        if (next_x < next_y) {
            cell += step_x;
            if (*cell == '1')
                return (plain_hit){next_x, y + next_x * way_y, way_x < 0 ? RM_WEST : RM_EAST};
            next_x += delta_x;
        } else {
            cell += step_y;
            if (*cell == '1')
                return (plain_hit){next_y, x + next_y * way_x, way_y < 0 ? RM_NORTH : RM_SOUTH};
            next_y += delta_y;
        }
    }
}

void plain_cast(const rm_scene *scene, rm_camera camera, int width, int height, plain_hit *hits) {
    const uint8_t *cell = scene->cells + rm_cell_index(scene, (int)camera.x, (int)camera.y);
    float x = (float)(camera.x - (int)camera.x);
    float y = (float)(camera.y - (int)camera.y);
    rm_vec2 way = rm_direction(camera.heading);
    float way_x = (float)way.x;
    float way_y = (float)way.y;
    float spacing = 0.99F / (float)height;
    for (int column = 0; column < width; column++) {
        float aside = ((float)column - (float)(width - 1) / 2) * spacing;
        plain_hit hit = cast_ray(scene, cell, x, y, way_x - way_y * aside, way_y + way_x * aside);
        // The fraction, without a call to floorf, which baseline x86-64 cannot inline.
        hit.along -= (float)((int)hit.along - (hit.along < 0));
        hits[column] = hit;
    }
}

typedef struct plain_state {
    uint32_t textures[4][SIDE][SIDE]; // by facing and by column, already shaded and mirrored
    plain_hit hits[RM_MAX_FRAME_SIDE];
} plain_state;

static bool open_casting(trial *run) {
    return trial_allocate(run, sizeof(plain_state));
}

static bool cast(trial *run, int step) {
    plain_state *state = run->state;
    plain_cast(run->world->scene, trial_view(run, step).camera, run->bench->width,
               run->bench->height, state->hits);
    return true;
}

static bool digest_hits(trial *run, uint64_t *hash) {
    plain_state *state = run->state;
    *hash = rm_hash_bytes(0, state->hits, (size_t)run->bench->width * sizeof *state->hits);
    return true;
}

const job PLAIN_DDA = {.family = "plain-dda",
                       .role = ROLE_BASELINE,
                       .has_frame = true,
                       .open = open_casting,
                       .step = cast,
                       .digest = digest_hits};

static void take_texture(uint32_t columns[SIDE][SIDE], const rm_image *image, int facing) {
    bool mirrored = facing == RM_SOUTH || facing == RM_WEST;
    bool shaded = facing == RM_SOUTH || facing == RM_NORTH;
    for (int x = 0; x < SIDE; x++)
        for (int y = 0; y < SIDE; y++) {
            int row = y * image->height / SIDE;
            uint32_t texel = image->pixels[row * image->width + x * image->width / SIDE];
            columns[mirrored ? SIDE - 1 - x : x][y] =
                0xFF000000 | (shaded ? texel >> 1 & 0x7F7F7F : texel);
        }
}

static bool open_drawing(trial *run) {
    if (!open_casting(run))
        return false;
    const rm_scene *scene = run->world->scene;
    plain_state *state = run->state;
    for (int facing = 0; facing < 4; facing++)
        take_texture(state->textures[facing],
                     &scene->icons[rm_material_texture(scene, scene->walls[facing], 0)], facing);

    const benchmark *bench = run->bench;
    ptrdiff_t pitch = (bench->width + PADDING) * (ptrdiff_t)sizeof(uint32_t);
    run->frame_memory = rm_allocate((size_t)(pitch * bench->height));
    run->frame = rm_frame_wrap(run->frame_memory, bench->width, bench->height, pitch);
    return run->frame_memory || rm_fail_memory(run->error, "the frame");
}

static void draw_background(const rm_frame *frame, const rm_scene *scene) {
    int width = frame->width;
    for (int y = 0; y < frame->height; y++) {
        uint32_t *row = rm_frame_at(frame, 0, y);
        uint32_t color = y < frame->height / 2 ? scene->ceiling.color : scene->floor.color;
        for (int x = 0; x < width; x++)
            row[x] = color;
    }
}

static void draw_column(const rm_frame *frame, int x, plain_hit hit, const uint32_t *texels) {
    float height = (float)frame->height / rm_maxf(hit.distance, 1e-3F);
    float top = ((float)frame->height - height) / 2;
    int first = rm_max((int)(top + 0.5F), 0);
    float texels_a_pixel = (float)(SIDE << 16) / height;
    uint32_t step = (uint32_t)texels_a_pixel;
    uint32_t position = (uint32_t)rm_maxf(((float)first + 0.5F - top) * texels_a_pixel, 0);
    ptrdiff_t pitch = frame->row_pitch;
    uint32_t *pixel = frame->pixels + first * pitch + x;
#pragma GCC unroll 4
    for (int left = frame->height - 2 * first; left > 0; left--) {
        *pixel = texels[position >> 16 & (SIDE - 1)];
        pixel += pitch;
        position += step;
    }
}

static bool draw(trial *run, int step) {
    const plain_state *state = run->state;
    cast(run, step);
    draw_background(&run->frame, run->world->scene);
    for (int x = 0; x < run->frame.width; x++) {
        plain_hit hit = state->hits[x];
        int column = (int)(hit.along * SIDE) & (SIDE - 1);
        draw_column(&run->frame, x, hit, state->textures[hit.facing][column]);
    }
    return true;
}

const job PLAIN = {.family = "plain",
                   .role = ROLE_BASELINE,
                   .has_frame = true,
                   .open = open_drawing,
                   .step = draw,
                   .digest = trial_digest_frame};
