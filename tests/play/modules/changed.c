// A module whose picture differs: it always draws fog.
#include "variant.h"

static bool variant_render(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
                           const rm_frame *frame, rm_error *error) {
    rm_view foggy = *view;
    foggy.fog = 1;
    return rm_render(renderer, scene, &foggy, frame, error);
}
