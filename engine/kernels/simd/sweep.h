// The loops that draw blocks. A block is one band of one strip. Each of its vectors of columns is
// composed in registers, from the backdrop forward, and each of its rows is stored once.
#pragma once

#include "kernels/simd/backdrop.h"

// Blocks that are drawn one after another: a band from left to right, or a strip away from the
// horizon. Block i is i steps from the first, which the other fields describe.
typedef struct sweep {
    const rm_screen *screen;
    int count;
    int run_end;    // the blocks before this are whole, and all their rows are wanted
    int last_width; // of the blocks from `cut_from` on, in columns
    int cut_from;

    rm_strip *strip;
    const rm_strip_limits *limits;
    int top;
    int backdrop_kind;
    const backdrop_rows *backdrop;
    uint32_t *out[2][RM_BAND_ROWS];
    ptrdiff_t stride;
    ptrdiff_t strip_step, backdrop_step, out_steps[2];
    int top_step;

    // Reading a vector's lanes just after storing it is slow, so a block's indexes are made while
    // the block before it is drawn.
    int indexed;                 // the last block that has them
    backdrop_indexes indexes[2]; // of even and odd blocks
} sweep;

RM_INLINE rm_strip *strip_of(const sweep *along, int block) {
    return along->strip + block * along->strip_step;
}

RM_INLINE const rm_strip_limits *limits_of(const sweep *along, int block) {
    return along->limits + block * along->strip_step;
}

RM_INLINE int top_of(const sweep *along, int block) {
    return along->top + block * along->top_step;
}

RM_INLINE const backdrop_rows *backdrop_of(const sweep *along, int block) {
    return along->backdrop + block * along->backdrop_step;
}

RM_INLINE bool shows_backdrop(const sweep *along, int block) {
    return top_of(along, block) >= limits_of(along, block)->backdrop_first;
}

RM_INLINE bool shows_layers(const sweep *along, int block) {
    return top_of(along, block) < limits_of(along, block)->layers_end;
}

// Most blocks show only a wall or only the backdrop, and each of those has a loop for a whole run.
// These two give the end of the run that starts at a block, which is that block if there is none.

RM_INLINE int end_of_walls(const sweep *along, int block) {
    if (along->top_step && block < along->run_end && !shows_layers(along, block))
        return rm_clamp(rm_divide_up(along->limits->backdrop_first - along->top, RM_BAND_ROWS),
                        block, along->run_end);
    while (block < along->run_end && !shows_backdrop(along, block) && !shows_layers(along, block))
        block++;
    return block;
}

RM_INLINE int end_of_backdrop(const sweep *along, int block) {
    while (block < along->run_end &&
           top_of(along, block) >= limits_of(along, block)->backdrop_only_first)
        block = along->top_step ? along->run_end : block + 1;
    return block;
}

// The indexes of a block that shows some backdrop.
RM_INLINE const backdrop_indexes *index_backdrop(sweep *along, int block, int kind) {
    if (kind & TEXTURES) {
        int last = block + (block + 1 < along->count && shows_backdrop(along, block + 1));
        for (int i = rm_max(along->indexed + 1, block); i <= last; along->indexed = i++)
            find_texels(along->screen, backdrop_of(along, i), strip_of(along, i), top_of(along, i),
                        kind, &along->indexes[i & 1]);
    }
    return &along->indexes[block & 1];
}

// Where a block of a run goes: its top row on each side, from which the others are a stride apart.
typedef struct cursor {
    uint32_t *tops[2];
    ptrdiff_t stride;
} cursor;

RM_INLINE cursor start_run(const sweep *along, int block) {
    return (cursor){{along->out[RM_ABOVE][RM_BAND_ROWS - 1] + block * along->out_steps[RM_ABOVE],
                     along->out[RM_BELOW][0] + block * along->out_steps[RM_BELOW]},
                    along->stride};
}

// The empty assembly keeps the compiler from working out all eight addresses early and spilling
// them.
RM_INLINE void store_rows(const cursor *at, ptrdiff_t lane, const band_pixels *pixels, int sides) {
    FOR_EACH_SIDE(side, sides) {
        uint32_t *out = at->tops[side] + lane;
        FOR_EACH_ROW(row) {
            if (row % 2 == 0)
                __asm__ volatile("" : "+r"(out));
            v_store(out + row % 2 * at->stride,
                    pixels->rows[side][side == RM_ABOVE ? RM_BAND_ROWS - 1 - row : row]);
            out += row == 1 ? 2 * at->stride : 0;
        }
    }
}

// Moves to the next block, if there is one.
RM_INLINE bool step_cursor(cursor *at, const sweep *along, int *left, int sides) {
    if (--*left == 0)
        return false;
    FOR_EACH_SIDE(side, sides) at->tops[side] += along->out_steps[side];
    return true;
}

RM_INLINE void draw_wall_block(const rm_screen *screen, rm_columns *wall, int top,
                               texel_source source, const cursor *at, int sides) {
    _Pragma("GCC unroll 2") for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES) {
        band_pixels pixels;
        read_columns(screen, wall, lane, top, source, sides, &pixels);
        store_rows(at, lane, &pixels, sides);
    }
}

// The three loops draw the blocks from `block` up to `end`.

RM_INLINE void draw_walls(sweep *along, int block, int end, int sides) {
    const rm_screen screen = *along->screen;
    cursor at = start_run(along, block);
    rm_strip *strip = strip_of(along, block);
    for (int top = top_of(along, block), left = end - block;;
         strip += along->strip_step, top += along->top_step) {
        texel_source source = find_source(&strip->wall, top);
        if (source == KEPT)
            draw_wall_block(&screen, &strip->wall, top, KEPT, &at, sides);
        else if (source == ONE_LOAD)
            draw_wall_block(&screen, &strip->wall, top, ONE_LOAD, &at, sides);
        else
            draw_wall_block(&screen, &strip->wall, top, TWO_LOADS, &at, sides);
        if (!step_cursor(&at, along, &left, sides))
            return;
    }
}

RM_INLINE void draw_backdrop_rows(const rm_screen *screen, const backdrop_rows *rows,
                                  const backdrop_indexes *indexes, ptrdiff_t lane, int kind,
                                  int sides, const cursor *at) {
    band_pixels pixels;
    read_backdrop(screen, rows, indexes, lane, kind, sides, &pixels);
    store_rows(at, lane, &pixels, sides);
}

RM_INLINE void draw_backdrop_of_kind(sweep *along, int block, int end, int kind, int sides) {
    const rm_screen screen = *along->screen;
    rm_strip *strip = strip_of(along, block);
    const backdrop_rows *rows = backdrop_of(along, block);
    backdrop_indexes *now = &along->indexes[block & 1], *next = &along->indexes[~block & 1];
    const ptrdiff_t strip_step = along->strip_step, backdrop_step = along->backdrop_step;
    int top = top_of(along, block), top_step = along->top_step;
    if (along->indexed < block)
        find_texels(&screen, rows, strip, top, kind, now);
    cursor at = start_run(along, block);
    for (int left = end - block;; rows += backdrop_step) {
        if (left > 1) {
            strip += strip_step;
            top += top_step;
            find_texels(&screen, rows + backdrop_step, strip, top, kind, next);
        }
        for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES) {
            if (sides == BOTH && kind & PAIRED) {
                draw_backdrop_rows(&screen, rows, now, lane, kind, BOTH, &at);
                continue;
            }
            // A side at a time needs half the registers.
            FOR_EACH_SIDE(side, sides) {
                draw_backdrop_rows(&screen, rows, now, lane, kind, 1 << side, &at);
            }
        }
        if (!step_cursor(&at, along, &left, sides))
            return;
        backdrop_indexes *used = now;
        now = next;
        next = used;
    }
}

RM_INLINE void draw_plain_backdrop(const sweep *along, int block, int end, int sides) {
    cursor at = start_run(along, block);
    band_pixels pixels;
    int left = end - block;
    FOR_EACH_SIDE(side, sides)
    FOR_EACH_ROW(row) pixels.rows[side][row] = v_all(along->screen->planes[side].color);
    do
        for (ptrdiff_t lane = 0; lane < RM_STRIP; lane += LANES)
            store_rows(&at, lane, &pixels, sides);
    while (step_cursor(&at, along, &left, sides));
}

// The usual kinds each have a loop of their own.
RM_INLINE void draw_backdrop(sweep *along, int block, int end, int sides) {
    int kind = along->backdrop_kind, planes = (CEILING | FLOOR) & sides;
    if (!kind)
        draw_plain_backdrop(along, block, end, sides);
    else if (kind == planes)
        draw_backdrop_of_kind(along, block, end, planes, sides);
    else if (sides == BOTH && kind == (planes | PAIRED))
        draw_backdrop_of_kind(along, block, end, planes | PAIRED, sides);
    else if (sides & ABOVE && kind == SKY)
        draw_backdrop_of_kind(along, block, end, SKY, sides);
    else if (sides == BOTH && kind == (SKY | FLOOR))
        draw_backdrop_of_kind(along, block, end, SKY | FLOOR, sides);
    else
        draw_backdrop_of_kind(along, block, end, kind, sides);
}

// `count` is constant except in a strip that is cut.
RM_INLINE void store_block(const sweep *along, int block, ptrdiff_t lane, int count, int sides,
                           const band_pixels *pixels) {
    FOR_EACH_SIDE(side, sides)
    FOR_EACH_ROW(row)
    v_store_part(along->out[side][row] + (block * along->out_steps[side] + lane),
                 pixels->rows[side][row], count);
}

RM_INLINE void draw_layers(const rm_screen *screen, const rm_strip *strip, ptrdiff_t lane, int top,
                           int sides, band_pixels *pixels) {
    for (rm_columns *layer = strip->layers, *end = layer + strip->layer_count; layer < end;
         layer++) {
        if (top >= layer->most_rows)
            continue;
        if (__builtin_expect(layer->span > 0, 1))
            cover_band(screen, layer, lane, top, sides | SEE_THROUGH, pixels);
        else
            stand_in_band(screen, layer, lane, top, sides, pixels);
    }
}

RM_INLINE void draw_block(sweep *along, int block, int sides) {
    const rm_screen *screen = along->screen;
    rm_strip *strip = strip_of(along, block);
    rm_columns *wall = &strip->wall;
    int kind = along->backdrop_kind;
    int top = top_of(along, block), width = block < along->cut_from ? RM_STRIP : along->last_width;
    bool backdrop = shows_backdrop(along, block), layers = shows_layers(along, block);
    const backdrop_indexes *indexes = backdrop ? index_backdrop(along, block, kind) : nullptr;
    for (ptrdiff_t lane = 0; lane < (PARTS > 1 ? width : 1); lane += LANES) {
        band_pixels pixels;
        if (!backdrop) {
            read_columns(screen, wall, lane, top, find_source(wall, top), sides, &pixels);
        } else {
            read_backdrop(screen, backdrop_of(along, block), indexes, lane, kind, sides, &pixels);
            if (top < wall->most_rows)
                cover_band(screen, wall, lane, top, sides, &pixels);
        }
        if (layers)
            draw_layers(screen, strip, lane, top, sides, &pixels);
        if (__builtin_expect(width - lane >= LANES, 1))
            store_block(along, block, lane, LANES, sides, &pixels);
        else
            store_block(along, block, lane, width - (int)lane, sides, &pixels);
    }
}

RM_INLINE void draw_anything(sweep *along, int block, int end, int sides) {
    for (; block < end; block++)
        draw_block(along, block, sides);
}
