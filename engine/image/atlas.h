// The atlas: every mip level of a scene's textures in one block, laid out for the kernels.
//
// A level has one of the sides 1, 2, 3, 4, 6, 8, 12..., or the texture's own side on an axis where
// that is less. A face uses the largest level that has no more texels than the face has pixels. So
// a pixel never steps over a texel, and the levels are close enough not to pop.
//
// Everything upright is centred on the horizon, so its columns are stored folded there: pair k
// holds the k-th texel above the middle and the k-th below. One index then serves two pixels.
#pragma once

#include <string.h>

#include "base/math.h"
#include "image/image.h"

// How a texture is stored. The first four are folded.
typedef enum rm_style {
    RM_STYLE_SOLID = 0,
    RM_STYLE_SHADED = 1,      // each channel halved
    RM_STYLE_SEE_THROUGH = 2, // alpha kept; may be combined with RM_STYLE_SHADED
    RM_STYLE_FLAT = 4,        // solid and in rows, for floors and ceilings
    RM_STYLE_COUNT
} rm_style;

typedef struct rm_level {
    uint32_t offset; // in pairs of texels
    uint32_t size;   // width | height << 16
} rm_level;

// For faces from one level's side to the next one's.
typedef struct rm_mip {
    rm_level reduced;
    rm_level own; // for a face with room for all of the texture's own texels
} rm_mip;

// A surface is a texture in one style, and has this many mips. The first few surfaces are aliases,
// so that a kernel can name a wall by its facing.
enum { RM_MIPS = 32, RM_ALIASES = 4 };

typedef struct rm_atlas {
    uint32_t *texels;
    size_t texel_count;
    rm_mip *mips;
    int texture_count;
} rm_atlas;

// Makes room for `count` more textures of these sizes, in an atlas that starts as all zeros.
// `styles` has, for each, bit 1 << style set for each style that is wanted. Pixels are not read.
bool rm_atlas_reserve(rm_atlas *atlas, const rm_image *shapes, const uint8_t *styles, int count,
                      rm_error *error);

// Writes a reserved texture's levels, and touches nothing that drawing other textures reads.
bool rm_atlas_store(const rm_atlas *atlas, uint32_t index, const rm_image *texture,
                    rm_error *error);
void rm_atlas_alias(const rm_atlas *atlas, uint32_t alias, uint32_t surface);
void rm_atlas_destroy(rm_atlas *atlas);

static inline uint32_t rm_surface(uint32_t texture, uint32_t style) {
    return RM_ALIASES + texture * RM_STYLE_COUNT + style;
}

// The pairs in a folded column. The last is there twice, for a pixel exactly on a face's edge.
static inline uint32_t rm_folded_length(uint32_t height) {
    return (height + 3) / 2;
}

// A float's exponent and first fraction bit count the sides 1, 1.5, 2, 3, 4, 6... for us.
enum { RM_MIP_SHIFT = 22, RM_MIP_OF_ONE = 254 };

static inline int rm_mip_side(int mip) {
    return (2 + mip % 2) << mip / 2 >> 1;
}

typedef struct rm_level_span {
    rm_level level;
    int end; // the least height in pixels that may have another level
} rm_level_span;

// For a face that is `pixels` tall, at least 1.
static inline rm_level_span rm_atlas_level(const rm_atlas *atlas, uint32_t surface, float pixels) {
    pixels = rm_minf(pixels, RM_MAX_TEXTURE_SIDE);
    int32_t bits;
    memcpy(&bits, &pixels, sizeof bits);
    int index = (bits >> RM_MIP_SHIFT) - RM_MIP_OF_ONE;
    const rm_mip *mip = atlas->mips + (size_t)surface * RM_MIPS + index;
    int side = rm_max((int)(mip->own.size & 0xFFFF), (int)(mip->own.size >> 16));
    if ((int)pixels >= side)
        return (rm_level_span){mip->own, 2 * RM_MAX_TEXTURE_SIDE};
    return (rm_level_span){mip->reduced, rm_min(side, rm_mip_side(index + 1))};
}
