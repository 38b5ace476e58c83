// The atlas: every mip level of a scene's textures in one block, laid out for the kernels.
//
// A level is 1, 2, 3, 4, 6, 8, 12... texels tall, and as wide as that times the stretch of the face
// that shows it, but never larger than the texture. A face uses the tallest level that has no more
// rows than the face has pixels. So a row of pixels never steps over a texel, and the levels are
// close enough not to pop.
//
// Everything upright is centred on the horizon, so its columns are stored folded there: pair k
// holds the k-th texel above the middle and the k-th below. One index then serves two pixels.
#pragma once

#include <string.h>

#include "base/bitmap.h"
#include "base/math.h"
#include "image/image.h"

// A face's stretch is its length in cells, rounded to a power of two: 2^-2 to 2^10.
enum { RM_LEAST_STRETCH = -2, RM_MOST_STRETCH = 10 };

enum { RM_SKY_LENGTH = 4 }; // a whole turn, over the quarter from the horizon to the zenith

// The ways in which a texture can be stored. A texture has a set of them, as bits.
enum {
    RM_SHAPE_FLAT,   // opaque and in rows, for floors and ceilings
    RM_SHAPE_PAIRED, // a flat ceiling with the floor's texel after each of its own
    RM_SHAPE_SKY,    // opaque and in columns from the bottom up
    // Folded, with alpha kept. Add the exponent of the stretch.
    RM_SHAPE_UPRIGHT = RM_SHAPE_SKY + 1 - RM_LEAST_STRETCH,
    RM_SHAPE_COUNT = RM_SHAPE_UPRIGHT + RM_MOST_STRETCH + 1
};

typedef struct rm_level {
    uint32_t offset; // in pairs of texels
    uint32_t size;   // width | height << 16
} rm_level;

// For faces from one level's height to the next one's.
typedef struct rm_mip {
    rm_level reduced;
    rm_level own; // for a face with room for all of the texture's own texels
} rm_mip;

// A surface says what a face shows. Its bits are:
//
//     31..17  the top bits of the face's length as a float, less those of 1
//     16..0   its row in the table of mips, which is odd if the face is shaded
//
// The first few rows are aliases, so that a kernel can name a wall by its facing.
enum { RM_SURFACE_ROW = 0x1FFFF, RM_MIPS = 32, RM_ALIASES = 4 };

typedef struct rm_atlas_texture {
    uint32_t first_row; // two rows follow for each of its shapes: unshaded and shaded
    uint32_t shapes;
} rm_atlas_texture;

// Starts as all zeros.
typedef struct rm_atlas {
    uint32_t *texels;
    size_t texel_count;
    rm_mip *mips; // RM_MIPS to a row
    rm_atlas_texture *textures;
    int texture_count, row_count;
} rm_atlas;

// Makes room for more textures, of which it reads only the sizes. With the copies that
// rm_atlas_store makes, the peak of memory is at most four times their pixels or RM_SMALL_ATLAS
// bytes: where it would be more, the largest reduced levels are left out.
enum { RM_SMALL_ATLAS = 48 << 20 };
bool rm_atlas_reserve(rm_atlas *atlas, const rm_image *textures, const uint16_t *shapes, int count,
                      rm_error *error);

// Writes a reserved texture's levels, but for the paired ones, and touches nothing that drawing
// other textures reads.
bool rm_atlas_store(const rm_atlas *atlas, uint32_t index, const rm_image *texture,
                    rm_error *error);

// Writes the paired levels of `ceiling`, from its flat ones and those of a floor of the same size
// that was reserved with it.
void rm_atlas_pair(const rm_atlas *atlas, uint32_t ceiling, uint32_t floor);
void rm_atlas_alias(const rm_atlas *atlas, uint32_t alias, uint32_t surface);
void rm_atlas_destroy(rm_atlas *atlas);

// Gives a copy of the struct its own memory. Destroy it whether or not this succeeds.
bool rm_atlas_unshare(rm_atlas *atlas, rm_error *error);

static inline uint32_t *rm_level_texels(const rm_atlas *atlas, rm_level level) {
    return atlas->texels + 2 * (size_t)level.offset;
}

static inline bool rm_atlas_has_shape(const rm_atlas *atlas, uint32_t texture, int shape) {
    return atlas->textures[texture].shapes >> shape & 1;
}

// The unshaded surface of a texture in one of its shapes, for a face one cell long.
static inline uint32_t rm_surface(const rm_atlas *atlas, uint32_t texture, int shape) {
    rm_atlas_texture stored = atlas->textures[texture];
    return stored.first_row + 2 * rm_count_bits(stored.shapes & ((1U << shape) - 1));
}

enum { RM_BITS_OF_ONE = 127 << 23 };

static inline uint32_t rm_float_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

// Adding a half to the fraction carries into the exponent from 1.5 on.
static inline int rm_upright_shape(float length) {
    int exponent = (int)((rm_float_bits(length) + (1 << 22)) >> 23) - 127;
    return RM_SHAPE_UPRIGHT + rm_clamp(exponent, RM_LEAST_STRETCH, RM_MOST_STRETCH);
}

// The texture must have the shape of that length.
static inline uint32_t rm_upright_surface(const rm_atlas *atlas, uint32_t texture, float length,
                                          bool shaded) {
    uint32_t factor = rm_float_bits(rm_maxf(length, 0x1p-8F)) - RM_BITS_OF_ONE;
    return (factor & ~(uint32_t)RM_SURFACE_ROW) |
           (rm_surface(atlas, texture, rm_upright_shape(length)) + shaded);
}

// The pairs in a folded column or a column of sky. Its last texels are there twice, for a pixel
// exactly on the edge.
static inline uint32_t rm_column_length(uint32_t height) {
    return (height + 3) / 2;
}

// A float's exponent and first fraction bit count the heights 1, 1.5, 2, 3, 4, 6... for us.
enum { RM_MIP_SHIFT = 22, RM_MIP_OF_ONE = RM_BITS_OF_ONE >> RM_MIP_SHIFT };

// From this height on, every face has room for all of any texture.
enum { RM_TALLEST_FACE = RM_MAX_TEXTURE_SIDE << -RM_LEAST_STRETCH };

// The level of a face that is `pixels` tall, at least 1, and `length` times as wide.
static inline rm_level rm_atlas_level(const rm_atlas *atlas, uint32_t surface, float pixels,
                                      float length) {
    pixels = rm_minf(pixels, RM_TALLEST_FACE);
    uint32_t index = (rm_float_bits(pixels) >> RM_MIP_SHIFT) - RM_MIP_OF_ONE;
    const rm_mip *mip = atlas->mips + (size_t)surface * RM_MIPS + index;
    bool has_room = pixels >= (float)(mip->own.size >> 16) &&
                    pixels * length >= (float)(mip->own.size & 0xFFFF);
    return has_room ? mip->own : mip->reduced;
}
