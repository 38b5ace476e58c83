// A module that has no memory for retro frames.
#include "base/error.h"
#include "variant.h"

static bool variant_render(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
                           const rm_frame *frame, rm_error *error) {
    if (view->retro > 1)
        return rm_fail_memory(error, "the retro buffers");
    return rm_render(renderer, scene, view, frame, error);
}
