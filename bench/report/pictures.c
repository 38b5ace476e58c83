#include "report/pictures.h"

#include <png.h>
#include <stdlib.h>

#include "base/error.h"
#include "suites/catalogue.h"
#include "suites/jobs/jobs.h"

static bool encode(const rm_frame *frame, report_picture *picture, rm_error *error) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)frame->width,
                       .height = (png_uint_32)frame->height,
                       .format = PNG_FORMAT_BGRA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    picture->png = malloc(size);
    const bool encoded =
        picture->png && png_image_write_to_memory(&image, picture->png, &size, 0, frame->pixels,
                                                  (png_int_32)frame->row_pitch * 4, nullptr);
    picture->size = size;
    return encoded || rm_fail_memory(error, "a picture");
}

// Casting draws nothing, so its picture is the view of which it casts the rays. All are shown a
// little larger than they are scored, and the traced view with more paths.
static bool draw(benchmark bench, report_picture *picture, rm_error *error) {
    enum { SHOWN_STEP = 2 };
    bench.job = &FRAME;
    bench.width = 384;
    bench.height = 216;
    bench.view.trace *= 4;
    world place = {};
    trial run = {.bench = &bench, .world = &place, .error = error};
    const bool drawn = world_enter(&place, bench.scenario, bench.size, error) &&
                       trial_open_renderer(&run) && trial_render(&run, SHOWN_STEP) &&
                       encode(&run.frame, picture, error);
    trial_close(&run);
    world_leave(&place);
    return drawn;
}

bool pictures_draw(report_pictures *pictures, const comparison *all, rm_error *error) {
    static catalogue list;
    bool wanted = false;
    for (const result *run = all->runs; run < all->runs + all->run_count; run++)
        wanted |= run->workload == WORKLOAD_VERSION && result_has_score(run);
    catalogue_fill(&list, nullptr);
    for (const benchmark *bench = list.items; wanted && bench < list.items + list.count; bench++)
        if (benchmark_is_scored(bench) && !bench->on_every_cpu &&
            !draw(*bench, &pictures->of[bench->part], error))
            return false;
    return true;
}

void pictures_free(report_pictures *pictures) {
    for (score_part part = PART_FIRST; part < PART_COUNT; part++)
        free(pictures->of[part].png);
}
