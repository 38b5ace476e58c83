#include "support/studio.h"

#include <inttypes.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/read.h"
#include "support/isas.h"
#include "support/test.h"
#include "world/compile.h"

void studio_save_texture(const char *name, int width, int height, const uint32_t *pixels) {
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_BGRA};
    assert_true(png_image_write_to_file(&image, name, 0, pixels, 0, nullptr));
}

rm_description *studio_read(const char *header, const char *grid) {
    char *text;
    int size = asprintf(&text, "%s%s", header ? header : "", grid);
    assert_true(size > 0);
    for (char *end = text + size - strlen(grid); (end = strchr(end, '/'));)
        *end = '\n';
    rm_error error;
    rm_description *scene =
        rm_read_scene_text(text, size, header ? "scene.cub" : "scene.ber", nullptr, &error);
    if (!scene)
        fail_msg("line %d: %s\n%s", error.line, error.detail, text);
    free(text);
    return scene;
}

rm_scene *studio_scene(const char *header, const char *grid) {
    rm_scene *scene = rm_world_compile(studio_read(header, grid), nullptr);
    assert_non_null(scene);
    return scene;
}

// No pixel starts opaque, so one that is not drawn shows.
static rm_frame render_with(rm_renderer_config config, const rm_scene *scene, const rm_view *view,
                            int width, int height) {
    rm_error error;
    rm_frame frame;
    assert_true(rm_frame_create(&frame, width, height, nullptr));
    memset(frame.pixels, 0, sizeof(uint32_t) * frame.row_pitch * height);
    rm_renderer *renderer = rm_renderer_create(&config, &error);
    if (!renderer || !rm_render(renderer, scene, view, &frame, &error))
        fail_msg("%s", error.detail);
    rm_renderer_destroy(renderer);
    return frame;
}

rm_frame studio_render(const rm_scene *scene, rm_view view, int width, int height) {
    return render_with((rm_renderer_config){.threads = 1}, scene, &view, width, height);
}

uint64_t studio_hash_everywhere(const rm_scene *scene, rm_view view, int width, int height) {
    static const int thread_counts[] = {1, 2, 3, 8};
    uint64_t expected = 0;
    FOR_EACH_ISA(isa) {
        for (size_t i = 0; i < COUNT(thread_counts); i++) {
            int threads = thread_counts[i];
            rm_renderer_config config = {.threads = threads, .cpus = threads, .isa = isa};
            rm_frame frame = render_with(config, scene, &view, width, height);
            uint64_t hash = rm_frame_hash(&frame);
            rm_frame_destroy(&frame);
            if (isa == RM_ISA_SCALAR && !i)
                expected = hash;
            else if (hash != expected)
                fail_msg("%s on %d threads differs from scalar", rm_isa_name(isa), threads);
        }
    }
    return expected;
}

void studio_assert_golden(const studio_golden *frames, size_t count, const char *prefix) {
    const char *folder = getenv("RAYMARK_GOLDEN");
    int wrong = 0;
    for (const studio_golden *golden = frames; golden < frames + count; golden++) {
        rm_scene *scene = studio_scene(golden->header, golden->grid);
        uint64_t hash = studio_hash_everywhere(scene, golden->view, golden->width, golden->height);
        if (hash != golden->hash) {
            print_error("%s is 0x%016" PRIX64 "\n", golden->name, hash);
            wrong++;
        }
        if (folder) {
            char path[1024];
            snprintf(path, sizeof path, "%s/%s%s.png", folder, prefix, golden->name);
            rm_frame frame = studio_render(scene, golden->view, golden->width, golden->height);
            assert_true(rm_frame_save(&frame, path, nullptr));
            rm_frame_destroy(&frame);
        }
        rm_scene_destroy(scene);
    }
    assert_int_equal(wrong, 0);
}
