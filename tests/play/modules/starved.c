// A module that has no memory for retro or supersampling while a file named `starve` exists.
#include <unistd.h>

#include "variant.h"

static bool variant_render(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
                           const rm_frame *frame, rm_error *error) {
    if ((view->retro > 1 || view->supersample > 1) && access("starve", F_OK) == 0)
        return rm_fail(error, RM_OUT_OF_MEMORY, "not enough memory for the working buffers");
    return rm_render(renderer, scene, view, frame, error);
}
