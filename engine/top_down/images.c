#include "top_down/images.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "kernels/pixel.h"

constexpr uint32_t void_color = 0xFF0B0D12;

// A .cub's textures were not made to be told apart from above, so its walls are lightened, and its
// floor is dimmed, with a line between cells.
constexpr uint32_t wall_tint = 0x30303030;
constexpr uint32_t floor_tint = 0xA0141619;
constexpr uint32_t line_tint = 0xC0101114;

static uint32_t *take_images(rm_cell_images *images, int count) {
    uint32_t *image = images->unused;
    images->unused += images->stride * images->side * count;
    return image;
}

static uint32_t tint_at(const rm_cell_images *images, rm_cell_style style, int x, int y) {
    if (!images->adds_contrast || style == RM_AS_SPRITE)
        return 0;
    if (style == RM_AS_WALL)
        return wall_tint;
    return (!x || !y) && images->side >= 8 ? line_tint : floor_tint;
}

static void repeat_rows_in_padding(const rm_cell_images *images, uint32_t *cell) {
    int side = images->side;
    for (uint32_t *row = cell; row < cell + side * images->stride; row += images->stride) {
        if (side >= RM_CANVAS_PADDING)
            memcpy(row + side, row, RM_CANVAS_PADDING * sizeof *row);
        else
            for (int x = 0; x < RM_CANVAS_PADDING; x++)
                row[side + x] = row[x];
    }
}

// Blends `front` over `back`, which may be the cell itself.
static void paint_cell(const rm_cell_images *images, uint32_t *cell, const uint32_t *front,
                       const uint32_t *back, rm_cell_style style) {
    int side = images->side;
    for (int y = 0; y < side; y++) {
        ptrdiff_t row = y * images->stride;
        for (int x = 0; x < side; x++)
            cell[row + x] = rm_pixel_over(tint_at(images, style, x, y),
                                          rm_pixel_over(front[row + x], back[row + x]));
    }
    repeat_rows_in_padding(images, cell);
}

static uint32_t *flat_image(rm_cell_images *images, uint32_t color) {
    uint32_t *image = take_images(images, 1);
    for (uint32_t *pixel = image; pixel < images->unused; pixel++)
        *pixel = color;
    return image;
}

const uint32_t *rm_cell_image(rm_cell_images *images, uint32_t texture, rm_cell_style style) {
    struct rm_texture_images *own = &images->textures[texture];
    bool on_floor = style == RM_AS_SPRITE;
    if (own->cells[style] && (!on_floor || own->floor == images->floor))
        return own->cells[style];
    if (!own->cells[style])
        own->cells[style] = take_images(images, 1);
    if (on_floor)
        own->floor = images->floor;
    paint_cell(images, own->cells[style], own->sprite.pixels,
               on_floor ? images->floor : images->outside, style);
    return own->cells[style];
}

const uint32_t *rm_composite_image(rm_cell_images *images, const rm_kernels *kernels,
                                   rm_composite wanted, int most) {
    ptrdiff_t size = images->side * images->stride;
    uint32_t *image = images->composite_memory;
    for (int i = 0; i < images->composite_count; i++, image += size) {
        const rm_composite *made = &images->composites[i];
        if (made->x == wanted.x && made->cell == wanted.cell && made->y == wanted.y &&
            made->sprite == wanted.sprite)
            return image;
    }
    if (images->composite_count >= rm_min(most, RM_MAX_COMPOSITES))
        return nullptr;
    images->composites[images->composite_count++] = wanted;
    memcpy(image, wanted.cell, (size_t)size * sizeof *image);
    rm_rect place = wanted.sprite->bounds;
    place.x += wanted.x;
    place.y += wanted.y;
    kernels->canvas_image(&(rm_canvas){image, images->stride, {0, 0, images->side, images->side}},
                          place, wanted.sprite->visible, images->stride);
    repeat_rows_in_padding(images, image);
    return image;
}

static rm_sprite_image make_sprite(rm_cell_images *images, const rm_image *scaled) {
    int side = images->side, left = side, top = side, right = 0, bottom = 0;
    uint32_t *pixels = flat_image(images, 0);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            if (!(pixels[y * images->stride + x] = scaled->pixels[y * side + x]))
                continue;
            left = rm_min(left, x);
            right = rm_max(right, x + 1);
            top = rm_min(top, y);
            bottom = y + 1;
        }
    }
    rm_rect bounds = bottom ? (rm_rect){left, top, right - left, bottom - top} : (rm_rect){};
    return (rm_sprite_image){pixels, bounds, pixels + bounds.y * images->stride + bounds.x};
}

static bool scale_textures(rm_cell_images *images, const rm_scene *scene, rm_error *error) {
    rm_image scaled;
    if (!rm_image_create(&scaled, images->side, images->side, error))
        return false;
    int done = 0;
    for (; done < scene->texture_count && rm_image_scale(&scene->icons[done], &scaled, error);
         done++)
        images->textures[done].sprite = make_sprite(images, &scaled);
    rm_image_destroy(&scaled);
    return done == scene->texture_count;
}

static bool remake(rm_cell_images *images, const rm_scene *scene, int side, rm_error *error) {
    rm_cell_images_destroy(images);
    *images = (rm_cell_images){.identity = scene->identity,
                               .side = side,
                               .stride = side + RM_CANVAS_PADDING,
                               .adds_contrast = scene->info.format == RM_FORMAT_CUB};
    // There is room for every texture in every style. Most of it is never touched.
    size_t count = 2 + RM_MAX_COMPOSITES + (size_t)scene->texture_count * (1 + RM_CELL_STYLE_COUNT);
    size_t pixels = RM_CANVAS_PADDING + count * (size_t)(side * images->stride);
    images->memory = rm_allocate(pixels * sizeof *images->memory);
    images->textures = calloc((size_t)scene->texture_count + 1, sizeof *images->textures);
    if (!images->memory || !images->textures)
        return rm_fail_memory(error, "the cells of the top-down view");

    // A row's padding is also the padding before the next, so the first row needs its own.
    memset(images->memory, 0, RM_CANVAS_PADDING * sizeof *images->memory);
    images->unused = images->memory + RM_CANVAS_PADDING;
    if (!scale_textures(images, scene, error))
        return false;
    images->outside = flat_image(images, void_color);
    uint32_t *floor = flat_image(images, scene->floor.color);
    paint_cell(images, floor, floor, floor, RM_AS_FLOOR);
    images->floor = floor;
    images->composite_memory = take_images(images, RM_MAX_COMPOSITES);
    return true;
}

bool rm_cell_images_update(rm_cell_images *images, const rm_scene *scene, int side, uint32_t phase,
                           rm_error *error) {
    if ((images->identity != scene->identity || images->side != side) &&
        !remake(images, scene, side, error)) {
        rm_cell_images_destroy(images);
        return false;
    }
    images->composite_count = 0;
    if (scene->floor.material) {
        uint32_t texture = rm_material_texture(scene, scene->floor.material, phase);
        images->floor = rm_cell_image(images, texture, RM_AS_FLOOR);
    }
    return true;
}

void rm_cell_images_destroy(rm_cell_images *images) {
    free(images->memory);
    free(images->textures);
    *images = (rm_cell_images){};
}
