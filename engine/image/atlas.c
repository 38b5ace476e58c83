#include "image/atlas.h"

#include <assert.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"

// A kernel loads a pair and the one after it.
enum { SPARE_PAIRS = 1 };

static int stretch_of(int shape) {
    return shape < RM_SHAPE_SKY    ? 0
           : shape == RM_SHAPE_SKY ? __builtin_ctz(RM_SKY_LENGTH)
                                   : shape - RM_SHAPE_UPRIGHT;
}

static uint32_t size_of(const rm_image *image) {
    return (uint32_t)image->width | (uint32_t)image->height << 16;
}

static size_t area_of(const rm_image *image) {
    return (size_t)image->width * (size_t)image->height;
}

// A level's size, without pixels.
static rm_image measure_level(const rm_image *texture, int stretch, int mip) {
    int height = (2 + mip % 2) << mip / 2 >> 1;
    int width = stretch < 0 ? rm_max(height >> -stretch, 1) : height << stretch;
    return (rm_image){rm_min(texture->width, width), rm_min(texture->height, height), nullptr};
}

// The first mip that holds the texture's own texels.
static int own_mip(const rm_image *texture, int stretch) {
    for (int mip = 0;; mip++) {
        rm_image level = measure_level(texture, stretch, mip);
        if (size_of(&level) == size_of(texture))
            return mip;
    }
}

static rm_mip *mips_of(const rm_atlas *atlas, uint32_t surface) {
    return atlas->mips + (size_t)surface * RM_MIPS;
}

// ---- Making room ----

typedef struct layout {
    size_t pairs;        // given out so far
    size_t area_limit;   // reduced levels with more texels are left out
    size_t largest_area; // of the reduced levels that are not
} layout;

static rm_level place_level(layout *space, const rm_image *level, int shape) {
    rm_level placed = {(uint32_t)space->pairs, size_of(level)};
    space->pairs += shape == RM_SHAPE_FLAT ? (area_of(level) + 1) / 2
                    : shape == RM_SHAPE_PAIRED
                        ? area_of(level)
                        : (size_t)level->width * rm_column_length((uint32_t)level->height);
    return placed;
}

// A level that is left out gives way to the next smaller one.
static void place_mips(layout *space, rm_mip *mips, const rm_image *texture, int shape,
                       rm_level own) {
    int first_own = own_mip(texture, stretch_of(shape));
    rm_level reduced = own;
    for (int mip = 0; mip < first_own; mip++) {
        rm_image level = measure_level(texture, stretch_of(shape), mip);
        if (area_of(&level) <= space->area_limit && (!mip || size_of(&level) != reduced.size)) {
            reduced = place_level(space, &level, shape);
            if (area_of(&level) > space->largest_area)
                space->largest_area = area_of(&level);
        }
        mips[mip] = (rm_mip){reduced, own};
    }
    for (int mip = first_own; mip < RM_MIPS; mip++)
        mips[mip] = (rm_mip){own, own};
}

// The folded shapes share one copy of the texture's own texels.
static void place_texture(layout *space, const rm_atlas *atlas, uint32_t index,
                          const rm_image *texture) {
    rm_level own = {};
    bool has_folded = false;
    for (int shape = 0; shape < RM_SHAPE_COUNT; shape++) {
        if (!rm_atlas_has_shape(atlas, index, shape))
            continue;
        if (!has_folded)
            own = place_level(space, texture, shape);
        has_folded = shape > RM_SHAPE_SKY;
        rm_mip *mips = mips_of(atlas, rm_surface(atlas, index, shape));
        place_mips(space, mips, texture, shape, own);
        memcpy(mips + RM_MIPS, mips, RM_MIPS * sizeof *mips);
    }
}

// Returns the pair after the last. Memory is at its peak while the last texture is stored, and
// holds the atlas, that texture, and plain copies of a level and of the level made from it.
static size_t place_textures(const rm_atlas *atlas, const rm_image *textures, int count,
                             size_t first_pair) {
    enum { ALWAYS_KEPT = 512 * 512 };
    size_t total = 0, largest = 0;
    for (int i = 0; i < count; i++) {
        total += area_of(&textures[i]);
        largest = area_of(&textures[i]) > largest ? area_of(&textures[i]) : largest;
    }
    size_t allowed = total * 19 / 5; // the rest of four times is for the program itself
    for (size_t limit = SIZE_MAX;;) {
        layout space = {first_pair, limit, 0};
        for (int i = 0; i < count; i++)
            place_texture(&space, atlas, (uint32_t)(atlas->texture_count + i), &textures[i]);
        size_t peak = 2 * (space.pairs - first_pair) + largest + space.largest_area * 5 / 4;
        if (peak <= allowed || peak * sizeof(uint32_t) <= RM_SMALL_ATLAS ||
            space.largest_area <= ALWAYS_KEPT)
            return space.pairs;
        limit = space.largest_area * 7 / 8;
    }
}

bool rm_atlas_reserve(rm_atlas *atlas, const rm_image *textures, const uint16_t *shapes, int count,
                      rm_error *error) {
    size_t texture_count = (size_t)atlas->texture_count + (size_t)count;
    rm_atlas_texture *stored = realloc(atlas->textures, texture_count * sizeof *stored);
    if (!stored)
        return rm_fail_memory(error, "the textures' mip levels");
    atlas->textures = stored;
    int rows = rm_max(atlas->row_count, RM_ALIASES);
    for (int i = 0; i < count; i++) {
        stored[atlas->texture_count + i] = (rm_atlas_texture){(uint32_t)rows, shapes[i]};
        rows += 2 * __builtin_popcount(shapes[i]);
    }
    rm_mip *mips = realloc(atlas->mips, (size_t)rows * RM_MIPS * sizeof *mips);
    if (!mips)
        return rm_fail_memory(error, "the textures' mip levels");
    atlas->mips = mips;

    size_t kept = atlas->texels ? atlas->texel_count / 2 - SPARE_PAIRS : 0;
    size_t pairs = place_textures(atlas, textures, count, kept);
    uint32_t *texels = rm_allocate(2 * (pairs + SPARE_PAIRS) * sizeof *texels);
    if (!texels)
        return rm_fail_memory(error, "the textures' mip levels");
    if (kept)
        memcpy(texels, atlas->texels, 2 * kept * sizeof *texels);
    memset(texels + 2 * pairs, 0, sizeof *texels * 2 * SPARE_PAIRS);
    free(atlas->texels);
    *atlas = (rm_atlas){texels, 2 * (pairs + SPARE_PAIRS), mips, stored, (int)texture_count, rows};
    return true;
}

// ---- Storing texels ----

static const uint32_t *row_at(const rm_image *level, int y) {
    return level->pixels + (ptrdiff_t)rm_clamp(y, 0, level->height - 1) * level->width;
}

// The row that gives each column its n-th texel.
static const uint32_t *row_of_texel(const rm_image *level, int shape, int n) {
    if (shape == RM_SHAPE_SKY)
        return row_at(level, level->height - 1 - n);
    return row_at(level, n % 2 ? level->height / 2 + n / 2 : (level->height - 1) / 2 - n / 2);
}

static void store_columns(const rm_image *level, int shape, uint32_t *texels) {
    enum { GROUP = 16 }; // columns at a time: one cache line of each row
    int length = 2 * (int)rm_column_length((uint32_t)level->height);
    uint32_t alpha = shape == RM_SHAPE_SKY ? RM_OPAQUE : 0;
    for (int left = 0; left < level->width; left += GROUP)
        for (int next = 0; next < length; next += 4) {
            int n = rm_min(next, length - 4), end = rm_min(left + GROUP, level->width);
            const uint32_t *rows[4];
            for (int i = 0; i < 4; i++)
                rows[i] = row_of_texel(level, shape, n + i);
            for (ptrdiff_t x = left; x < end; x++) {
                rm_pixel_quad quad = {rows[0][x], rows[1][x], rows[2][x], rows[3][x]};
                quad |= alpha;
                memcpy(texels + x * length + n, &quad, sizeof quad);
            }
        }
}

static void store_level(const rm_atlas *atlas, rm_level place, int shape, const rm_image *level) {
    uint32_t *texels = rm_level_texels(atlas, place);
    if (shape >= RM_SHAPE_SKY)
        store_columns(level, shape, texels);
    else if (shape == RM_SHAPE_FLAT)
        for (size_t i = 0, count = area_of(level); i < count; i++)
            texels[i] = level->pixels[i] | RM_OPAQUE;
}

// Stores every second mip from `mip` down, for the shapes of one stretch. Each level is made from
// the one before: that is an exact halving, which blurs no more than starting from the texture.
static bool store_halvings(const rm_atlas *atlas, uint32_t index, const rm_image *texture,
                           uint32_t shapes, int mip, rm_error *error) {
    int first_shape = __builtin_ctz(shapes);
    rm_image finer = {};
    bool ok = true;
    for (; ok && mip >= 0; mip -= 2) {
        rm_image level = measure_level(texture, stretch_of(first_shape), mip);
        if (mips_of(atlas, rm_surface(atlas, index, first_shape))[mip].reduced.size !=
            size_of(&level))
            continue;
        ok = rm_image_create(&level, level.width, level.height, error) &&
             rm_image_scale(finer.pixels ? &finer : texture, &level, error);
        for (int shape = first_shape; ok && shapes >> shape; shape++)
            if (shapes >> shape & 1)
                store_level(atlas, mips_of(atlas, rm_surface(atlas, index, shape))[mip].reduced,
                            shape, &level);
        rm_image_destroy(&finer);
        finer = level;
    }
    rm_image_destroy(&finer);
    return ok;
}

bool rm_atlas_store(const rm_atlas *atlas, uint32_t index, const rm_image *texture,
                    rm_error *error) {
    uint32_t shapes = atlas->textures[index].shapes;
    bool has_folded = false;
    for (int shape = 0; shape < RM_SHAPE_COUNT && !has_folded; shape++)
        if (shapes >> shape & 1) {
            store_level(atlas, mips_of(atlas, rm_surface(atlas, index, shape))->own, shape,
                        texture);
            has_folded = shape > RM_SHAPE_SKY;
        }
    for (int stretch = RM_LEAST_STRETCH; stretch <= RM_MOST_STRETCH; stretch++) {
        uint32_t alike = 0;
        for (int shape = 0; shape < RM_SHAPE_COUNT; shape++)
            alike |= stretch_of(shape) == stretch ? shapes & 1U << shape : 0;
        int own = alike ? own_mip(texture, stretch) : 0;
        if (own && !(store_halvings(atlas, index, texture, alike, own - 1, error) &&
                     store_halvings(atlas, index, texture, alike, own - 2, error)))
            return false;
    }
    return true;
}

static void store_pairs(uint32_t *restrict pairs, const uint32_t *restrict above,
                        const uint32_t *restrict below, size_t count) {
    for (size_t i = 0; i < count; i++) {
        pairs[2 * i] = above[i];
        pairs[2 * i + 1] = below[i];
    }
}

void rm_atlas_pair(const rm_atlas *atlas, uint32_t ceiling, uint32_t floor) {
    const rm_mip *pairs = mips_of(atlas, rm_surface(atlas, ceiling, RM_SHAPE_PAIRED));
    const rm_mip *above = mips_of(atlas, rm_surface(atlas, ceiling, RM_SHAPE_FLAT));
    const rm_mip *below = mips_of(atlas, rm_surface(atlas, floor, RM_SHAPE_FLAT));
    // The last mips have the texture's own texels as their reduced level.
    for (int mip = 0; mip < RM_MIPS; mip++) {
        rm_level level = pairs[mip].reduced;
        assert(level.size == below[mip].reduced.size);
        if (!mip || level.size != pairs[mip - 1].reduced.size)
            store_pairs(rm_level_texels(atlas, level), rm_level_texels(atlas, above[mip].reduced),
                        rm_level_texels(atlas, below[mip].reduced),
                        (size_t)(level.size & 0xFFFF) * (level.size >> 16));
    }
}

void rm_atlas_alias(const rm_atlas *atlas, uint32_t alias, uint32_t surface) {
    memcpy(mips_of(atlas, alias), mips_of(atlas, surface), RM_MIPS * sizeof(rm_mip));
}

bool rm_atlas_unshare(rm_atlas *atlas, rm_error *error) {
    size_t texels = atlas->texel_count * sizeof *atlas->texels;
    size_t mips = (size_t)atlas->row_count * RM_MIPS * sizeof *atlas->mips;
    size_t textures = (size_t)atlas->texture_count * sizeof *atlas->textures;
    atlas->texels = rm_duplicate(atlas->texels, texels, texels);
    atlas->mips = rm_duplicate(atlas->mips, mips, mips);
    atlas->textures = rm_duplicate(atlas->textures, textures, textures);
    return (atlas->texels && atlas->mips && atlas->textures) || rm_fail_memory(error, "textures");
}

void rm_atlas_destroy(rm_atlas *atlas) {
    free(atlas->texels);
    free(atlas->mips);
    free(atlas->textures);
    *atlas = (rm_atlas){};
}
