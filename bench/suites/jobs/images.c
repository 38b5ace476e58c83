#include <stdlib.h>

#include "art/builtin.h"
#include "base/error.h"
#include "base/hash.h"
#include "image/load.h"
#include "suites/jobs/jobs.h"
#include "suites/temporary.h"

static uint64_t hash_image(const rm_image *image) {
    size_t count = (size_t)image->width * (size_t)image->height;
    return rm_hash_bytes(0, image->pixels, count * sizeof *image->pixels);
}

bool digest_image_file(const char *path, uint64_t *hash, rm_error *error) {
    rm_image image;
    size_t budget = RM_TEXTURE_BUDGET;
    if (!rm_image_load(&image, path, &budget, nullptr, error))
        return false;
    *hash = hash_image(&image);
    rm_image_destroy(&image);
    return true;
}

typedef struct texture_state {
    char *text;
    size_t size;
    rm_image image;
} texture_state;

// Four bits a channel, so two characters a pixel.
enum { XPM_COLORS = 4096, XPM_DIGITS = 64 };

static void write_xpm_key(FILE *text, uint32_t color) {
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz.+";
    putc(digits[color / XPM_DIGITS], text);
    putc(digits[color % XPM_DIGITS], text);
}

static void write_xpm(FILE *text, const rm_image *image) {
    fprintf(text, "/* XPM */\nstatic char *texture[] = {\n\"%d %d %d 2\",\n", image->width,
            image->height, XPM_COLORS);
    for (uint32_t color = 0; color < XPM_COLORS; color++) {
        putc('"', text);
        write_xpm_key(text, color);
        fprintf(text, " c #%X8%X8%X8\",\n", color >> 8, color >> 4 & 15, color & 15);
    }
    const uint32_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        putc('"', text);
        for (int x = 0; x < image->width; x++, pixel++)
            write_xpm_key(text, (*pixel >> 12 & 0xF00) | (*pixel >> 8 & 0xF0) | (*pixel >> 4 & 15));
        fputs(y + 1 < image->height ? "\",\n" : "\"};\n", text);
    }
}

static bool open_texture(trial *run) {
    return trial_allocate(run, sizeof(texture_state));
}

static bool paint(trial *run, int) {
    texture_state *state = run->state;
    char name[32];
    snprintf(name, sizeof name, "builtin:brick@%d", run->bench->size);
    size_t budget = RM_TEXTURE_BUDGET;
    rm_image_destroy(&state->image);
    return rm_builtin_paint(&state->image, name, &budget, run->error);
}

static bool open_xpm(trial *run) {
    if (!open_texture(run) || !paint(run, 0))
        return false;
    texture_state *state = run->state;
    FILE *text = open_memstream(&state->text, &state->size);
    if (text)
        write_xpm(text, &state->image);
    if (!text || fclose(text) != 0)
        return rm_fail_memory(run->error, "an XPM file");
    return true;
}

static bool decode_xpm(trial *run, int) {
    texture_state *state = run->state;
    size_t budget = RM_TEXTURE_BUDGET;
    rm_image_destroy(&state->image);
    return rm_image_decode(&state->image, state->text, state->size, &budget, nullptr, run->error);
}

static bool digest_texture(trial *run, uint64_t *hash) {
    *hash = hash_image(&((texture_state *)run->state)->image);
    return true;
}

static void close_texture(trial *run) {
    texture_state *state = run->state;
    if (state) {
        free(state->text);
        rm_image_destroy(&state->image);
    }
}

const job XPM_DECODE = {.family = "image",
                        .steps = 1,
                        .open = open_xpm,
                        .step = decode_xpm,
                        .digest = digest_texture,
                        .close = close_texture};

const job PAINT = {.family = "paint",
                   .steps = 1,
                   .open = open_texture,
                   .step = paint,
                   .digest = digest_texture,
                   .close = close_texture};

static const char PNG_NAME[] = "frame.png";

static bool open_png(trial *run) {
    return temporary_path(PNG_NAME, run->error) && trial_open_renderer(run) && trial_render(run, 0);
}

static bool save_png(trial *run, int) {
    return rm_frame_save(&run->frame, temporary_path(PNG_NAME, nullptr), run->error);
}

static bool digest_png(trial *run, uint64_t *hash) {
    return digest_image_file(temporary_path(PNG_NAME, nullptr), hash, run->error);
}

const job PNG_SAVE = {.family = "image",
                      .steps = 1,
                      .has_frame = true,
                      .open = open_png,
                      .step = save_png,
                      .digest = digest_png};
