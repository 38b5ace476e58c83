// A module that loads, and crashes on its first frame.
#include <stdlib.h>

#include "variant.h"

static bool variant_render(rm_renderer *renderer, const rm_scene *scene, const rm_view *view,
                           const rm_frame *frame, rm_error *error) {
    abort();
}
