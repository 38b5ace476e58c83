#include "art/builtin.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/motifs.h"
#include "base/error.h"

static const char PREFIX[] = "builtin:";

static const rm_picture *const FAMILIES[] = {rm_wall_pictures,
                                             rm_plane_pictures,
                                             rm_opening_pictures,
                                             rm_sprite_pictures,
                                             rm_game_pictures,
                                             rm_sky_pictures,
                                             nullptr};

static const rm_picture *picture_at(int index) {
    for (int family = 0; FAMILIES[family]; family++)
        for (const rm_picture *picture = FAMILIES[family]; picture->name; picture++)
            if (index-- == 0)
                return picture;
    return nullptr;
}

const char *rm_builtin_name(int index) {
    const rm_picture *picture = picture_at(index);
    return picture ? picture->name : nullptr;
}

bool rm_builtin_named(const char *name) {
    return strncasecmp(name, PREFIX, strlen(PREFIX)) == 0;
}

static const rm_picture *find(const char *name) {
    if (!rm_builtin_named(name))
        return nullptr;
    name += strlen(PREFIX);
    size_t length = strcspn(name, "@");
    for (int i = 0;; i++) {
        const rm_picture *picture = picture_at(i);
        if (!picture || (strncasecmp(name, picture->name, length) == 0 && !picture->name[length]))
            return picture;
    }
}

int rm_builtin_frames(const char *name) {
    const rm_picture *picture = find(name);
    return picture ? picture->frames : 1;
}

static bool fail_unknown(rm_error *error) {
    rm_fail(error, RM_CANNOT_OPEN_TEXTURE, "no such built-in texture; there are:");
    for (int i = 0; error && picture_at(i); i++)
        rm_append(error->detail, sizeof error->detail, " %s", rm_builtin_name(i));
    return false;
}

static rm_image_size size_of(const char *name) {
    const rm_picture *picture = find(name);
    const char *mark = strchr(name, '@');
    if (!picture || (mark && mark[1 + strspn(mark + 1, "0123456789")]))
        return (rm_image_size){};
    uint64_t width = picture->is_sky ? RM_BUILTIN_SKY_WIDTH : RM_BUILTIN_SIDE;
    if (mark)
        width = strtoull(mark + 1, nullptr, 10);
    return (rm_image_size){width, picture->is_sky ? width / 4 + (width % 4 > 0) : width};
}

bool rm_builtin_measure(const char *name, size_t *budget, rm_error *error) {
    return rm_image_reserve(size_of(name), rm_builtin_frames(name), budget, error);
}

static bool paint(rm_image *frames, const rm_picture *picture, int first, rm_image_size size,
                  size_t *budget, rm_error *error) {
    memset(frames, 0, (size_t)picture->frames * sizeof *frames);
    size_t left = *budget;
    bool painted = true;
    for (int i = 0; painted && i < picture->frames; i++)
        painted = rm_image_create_within(&frames[i], size, &left, error);
    if (painted &&
        rm_brush_paint(frames, first, picture->frames, picture->still, picture->moving, error)) {
        *budget = left;
        return true;
    }
    for (int i = 0; i < picture->frames; i++)
        rm_image_destroy(&frames[i]);
    return false;
}

bool rm_builtin_paint(rm_image *frames, const char *name, size_t *budget, rm_error *error) {
    *frames = (rm_image){};
    const rm_picture *picture = find(name);
    if (!picture)
        return fail_unknown(error);
    rm_image_size size = size_of(name);
    if (!size.width)
        return rm_fail(error, RM_CANNOT_OPEN_TEXTURE,
                       "a side from 1 to %d must follow the @, as in builtin:brick@500",
                       RM_MAX_TEXTURE_SIDE);
    return paint(frames, picture, 0, size, budget, error);
}

bool rm_builtin_paint_marker(rm_image *image, int variant, size_t *budget, rm_error *error) {
    const char *name = "builtin:marker";
    return paint(image, find(name), variant, size_of(name), budget, error);
}
