#include "image/atlas.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"

// A kernel loads a pair and the one after it.
enum { SPARE_PAIRS = 1 };

// The first mip that holds the texture's own texels.
static int own_mip(const rm_image *texture) {
    int mip = 0;
    while (rm_mip_side(mip) < rm_max(texture->width, texture->height))
        mip++;
    return mip;
}

static rm_image level_shape(const rm_image *texture, int mip) {
    int side = rm_mip_side(mip);
    return (rm_image){rm_min(texture->width, side), rm_min(texture->height, side), NULL};
}

static rm_mip *mips_of(const rm_atlas *atlas, uint32_t surface) {
    return atlas->mips + (size_t)surface * RM_MIPS;
}

// Gives each level its place from pair `next` on, and returns the pair after them.
static size_t place(rm_mip *mips, const rm_image *texture, uint32_t style, size_t next) {
    int own = own_mip(texture);
    for (int mip = 0; mip <= own; mip++) {
        rm_image shape = level_shape(texture, mip);
        uint32_t width = (uint32_t)shape.width, height = (uint32_t)shape.height;
        mips[mip].reduced = (rm_level){(uint32_t)next, width | height << 16};
        next +=
            style == RM_STYLE_FLAT ? (width * height + 1) / 2 : width * rm_folded_length(height);
    }
    for (int mip = 0; mip < RM_MIPS; mip++)
        mips[mip] = (rm_mip){mips[rm_min(mip, own)].reduced, mips[own].reduced};
    return next;
}

static rm_pixel_quad restyle(rm_pixel_quad texels, uint32_t style) {
    rm_pixel_quad alpha =
        (style & RM_STYLE_SEE_THROUGH ? texels : ~(rm_pixel_quad){0}) & 0xFF000000;
    return alpha | (style & RM_STYLE_SHADED ? texels >> 1 & 0x7F7F7F : texels & 0xFFFFFF);
}

static const uint32_t *row_at(const rm_image *level, int y) {
    return level->pixels + (ptrdiff_t)rm_clamp(y, 0, level->height - 1) * level->width;
}

static void fold(const rm_image *level, uint32_t style, uint32_t *texels) {
    enum { BAND = 16 }; // columns at a time: one cache line of each row
    int length = (int)rm_folded_length((uint32_t)level->height);
    int above = (level->height - 1) / 2, below = level->height / 2;
    for (int left = 0; left < level->width; left += BAND)
        for (int next = 0; next < length; next += 2) {
            int k = rm_min(next, length - 2), end = rm_min(left + BAND, level->width);
            const uint32_t *rows[] = {row_at(level, above - k), row_at(level, below + k),
                                      row_at(level, above - k - 1), row_at(level, below + k + 1)};
            for (ptrdiff_t x = left; x < end; x++) {
                rm_pixel_quad pairs =
                    restyle((rm_pixel_quad){rows[0][x], rows[1][x], rows[2][x], rows[3][x]}, style);
                memcpy(texels + 2 * (x * length + k), &pairs, sizeof pairs);
            }
        }
}

static void store(const rm_atlas *atlas, uint32_t texture, unsigned styles, int mip,
                  const rm_image *level) {
    for (uint32_t style = 0; style < RM_STYLE_COUNT; style++) {
        if (!(styles >> style & 1))
            continue;
        size_t offset = mips_of(atlas, rm_surface(texture, style))[mip].reduced.offset;
        uint32_t *texels = atlas->texels + 2 * offset;
        if (style != RM_STYLE_FLAT)
            fold(level, style, texels);
        else
            for (int i = 0, count = level->width * level->height; i < count; i++)
                texels[i] = level->pixels[i] | 0xFF000000;
    }
}

// Every second mip from `mip` down, each made from the one before. That is an exact halving, which
// blurs no more than starting from the texture would.
static bool store_halvings(const rm_atlas *atlas, uint32_t index, const rm_image *texture,
                           unsigned styles, int mip, rm_error *error) {
    rm_image finer = {0};
    bool ok = true;
    for (; ok && mip >= 0; mip -= 2) {
        rm_image level = level_shape(texture, mip);
        ok = rm_image_create(&level, level.width, level.height, error) &&
             rm_image_scale(finer.pixels ? &finer : texture, &level, error);
        if (ok)
            store(atlas, index, styles, mip, &level);
        rm_image_destroy(&finer);
        finer = level;
    }
    rm_image_destroy(&finer);
    return ok;
}

bool rm_atlas_reserve(rm_atlas *atlas, const rm_image *shapes, const uint8_t *styles, int count,
                      rm_error *error) {
    uint32_t first = (uint32_t)atlas->texture_count, kept = first ? rm_surface(first, 0) : 0;
    size_t surfaces = rm_surface(first + (uint32_t)count, 0);
    rm_mip *mips = realloc(atlas->mips, surfaces * RM_MIPS * sizeof *mips);
    if (!mips)
        return rm_fail_memory(error, "the textures' mip levels");
    atlas->mips = mips;
    memset(mips_of(atlas, kept), 0, (surfaces - kept) * RM_MIPS * sizeof *mips);
    size_t pairs = first ? atlas->texel_count / 2 - SPARE_PAIRS : 0;
    for (uint32_t i = 0; i < (uint32_t)count; i++)
        for (uint32_t style = 0; style < RM_STYLE_COUNT; style++)
            if (styles[i] >> style & 1)
                pairs =
                    place(mips_of(atlas, rm_surface(first + i, style)), &shapes[i], style, pairs);
    uint32_t *texels = rm_allocate(2 * (pairs + SPARE_PAIRS) * sizeof *texels);
    if (!texels)
        return rm_fail_memory(error, "the textures' mip levels");
    if (first)
        memcpy(texels, atlas->texels, atlas->texel_count * sizeof *texels);
    memset(texels + 2 * pairs, 0, sizeof *texels * 2 * SPARE_PAIRS);
    free(atlas->texels);
    *atlas = (rm_atlas){texels, 2 * (pairs + SPARE_PAIRS), mips, (int)first + count};
    return true;
}

bool rm_atlas_store(const rm_atlas *atlas, uint32_t index, const rm_image *texture,
                    rm_error *error) {
    unsigned styles = 0;
    for (uint32_t style = 0; style < RM_STYLE_COUNT; style++)
        styles |= mips_of(atlas, rm_surface(index, style))->own.size ? 1U << style : 0;
    if (!styles)
        return true;
    int own = own_mip(texture);
    store(atlas, index, styles, own, texture);
    return store_halvings(atlas, index, texture, styles, own - 1, error) &&
           store_halvings(atlas, index, texture, styles, own - 2, error);
}

void rm_atlas_alias(const rm_atlas *atlas, uint32_t alias, uint32_t surface) {
    memcpy(mips_of(atlas, alias), mips_of(atlas, surface), RM_MIPS * sizeof(rm_mip));
}

void rm_atlas_destroy(rm_atlas *atlas) {
    free(atlas->texels);
    free(atlas->mips);
    *atlas = (rm_atlas){0};
}
