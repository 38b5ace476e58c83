#include "world/segment_index.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

typedef enum pass { MARK, COUNT, FILL } pass;

// The set bits before a cell's.
static uint32_t rank(const rm_segment_index *index, int x, int y) {
    ptrdiff_t word = y * index->rows.pitch + (x >> 6);
    uint64_t before = index->rows.words[word] & (((uint64_t)1 << (x & 63)) - 1);
    return index->ranks[word] + rm_count_bits(before);
}

// The segment's x where it meets the row boundary y, or its nearer end if it does not.
static double x_at(const rm_segment *segment, int y) {
    double along = (y - (double)segment->y1) / ((double)segment->y2 - segment->y1);
    if (along <= 0 || along >= 1)
        return along <= 0 ? segment->x1 : segment->x2;
    return segment->x1 + along * ((double)segment->x2 - segment->x1);
}

static void trace(const rm_segment_index *index, const rm_segment *segment, uint32_t number,
                  pass what) {
    const rm_bitmap *rows = &index->rows;
    int top = rm_min((int)rm_minf(segment->y1, segment->y2), rows->lines - 1);
    int bottom = rm_min((int)rm_maxf(segment->y1, segment->y2), rows->lines - 1);
    for (int y = top; y <= bottom; y++) {
        int a = (int)(top == bottom ? segment->x1 : x_at(segment, y));
        int b = (int)(top == bottom ? segment->x2 : x_at(segment, y + 1));
        int last = rm_min(rm_max(a, b), rows->length - 1);
        for (int x = rm_min(rm_min(a, b), last); x <= last; x++) {
            if (what == MARK)
                rm_bitmap_set(rows, y, x);
            else if (what == COUNT)
                index->starts[rank(index, x, y)]++;
            else
                index->entries[--index->starts[rank(index, x, y)]] = number;
        }
    }
}

void rm_segment_mark(const rm_segment *segment, const rm_bitmap *rows) {
    trace(&(rm_segment_index){.rows = *rows}, segment, 0, MARK);
}

// Last first, because FILL works from each cell's end.
static void trace_all(const rm_segment_index *index, const rm_segment *segments, int count,
                      pass what) {
    for (int i = count - 1; i >= 0; i--)
        trace(index, &segments[i], (uint32_t)i, what);
}

// Whether `other` lies on the line of `line` and shares more than a point with it. If so, *hull is
// `line` made long enough to cover both.
static bool overlaps(const rm_segment *line, const rm_segment *other, rm_segment *hull) {
    double run_x = (double)line->x2 - line->x1, run_y = (double)line->y2 - line->y1;
    double square = run_x * run_x + run_y * run_y, low = INFINITY, high = -INFINITY;
    // Far less than a texel, and more than the rounding of six decimals or of a float.
    double tolerance = 0x1p-14 + 0x1p-22 * rm_maxf(other->x1, other->y1);
    for (int end = 0; end < 2; end++) {
        double x = (double)(end ? other->x2 : other->x1) - line->x1;
        double y = (double)(end ? other->y2 : other->y1) - line->y1;
        double aside = x * run_y - y * run_x;
        if (aside * aside > tolerance * tolerance * square)
            return false;
        low = fmin(low, (x * run_x + y * run_y) / square);
        high = fmax(high, (x * run_x + y * run_y) / square);
    }
    if ((fmin(high, 1) - fmax(low, 0)) * sqrt(square) <= tolerance)
        return false;
    low = fmin(low, 0);
    high = fmax(high, 1);
    *hull = (rm_segment){(float)(line->x1 + low * run_x), (float)(line->y1 + low * run_y),
                         (float)(line->x1 + high * run_x), (float)(line->y1 + high * run_y), 0};
    return true;
}

// The longer of two gives the line, since its direction is the more exact.
static bool either_overlaps(const rm_segment *a, const rm_segment *b, rm_segment *hull) {
    bool first =
        fabsf(a->x2 - a->x1) + fabsf(a->y2 - a->y1) >= fabsf(b->x2 - b->x1) + fabsf(b->y2 - b->y1);
    return overlaps(first ? a : b, first ? b : a, hull);
}

// Groups of overlapping segments, as a union-find forest. A root's carrier covers its group.
typedef struct groups {
    const rm_segment *segments;
    int count;
    uint32_t *parents; // nullptr, like `carriers`, until two overlap
    rm_segment *carriers;
} groups;

static uint32_t root_of(const groups *all, uint32_t index) {
    while (all->parents[index] != index)
        index = all->parents[index] = all->parents[all->parents[index]];
    return index;
}

static bool join_if_overlapping(groups *all, uint32_t a, uint32_t b) {
    rm_segment hull;
    if (!either_overlaps(&all->segments[a], &all->segments[b], &hull))
        return true;
    if (!all->parents) {
        all->parents = calloc((size_t)all->count, sizeof *all->parents);
        size_t size = (size_t)all->count * sizeof *all->carriers;
        all->carriers = rm_duplicate(all->segments, size, size);
        if (!all->parents || !all->carriers)
            return false;
        for (int i = 0; i < all->count; i++)
            all->parents[i] = (uint32_t)i;
    }
    a = root_of(all, a);
    b = root_of(all, b);
    if (a != b && either_overlaps(&all->carriers[a], &all->carriers[b], &hull)) {
        all->carriers[a] = hull;
        all->parents[b] = a;
    }
    return true;
}

typedef struct keyed {
    float key;
    uint32_t segment;
} keyed;

static int by_key(const void *left, const void *right) {
    const keyed *a = left, *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                            : (a->segment > b->segment) - (a->segment < b->segment);
}

// A number that is nearly equal for segments on one line: from the point of the line that is
// nearest to a point near the cell. The constants only avoid the symmetries of hand-made maps.
static float line_key(const rm_segment *segment, int cell_x, int cell_y) {
    double run_x = (double)segment->x2 - segment->x1, run_y = (double)segment->y2 - segment->y1;
    double x = segment->x1 - (cell_x - 0.3183), y = segment->y1 - (cell_y - 0.5772);
    return (float)((x * run_y - y * run_x) * (0.7549 * run_y - 0.5698 * run_x) /
                   (run_x * run_x + run_y * run_y));
}

// Compares each segment of a cell with the few after it. A long list is first sorted by line.
static bool join_in_cell(groups *all, const uint32_t *list, size_t count, int x, int y) {
    enum { NEIGHBOURS = 16 };
    keyed *sorted = count > NEIGHBOURS ? malloc(count * sizeof *sorted) : nullptr;
    bool ok = sorted || count <= NEIGHBOURS;
    for (size_t i = 0; sorted && i < count; i++)
        sorted[i] = (keyed){line_key(&all->segments[list[i]], x, y), list[i]};
    if (sorted)
        qsort(sorted, count, sizeof *sorted, by_key);
    for (size_t i = 0; ok && i < count; i++)
        for (size_t j = i + 1; ok && j < count && j <= i + NEIGHBOURS; j++)
            ok = join_if_overlapping(all, sorted ? sorted[i].segment : list[i],
                                     sorted ? sorted[j].segment : list[j]);
    free(sorted);
    return ok;
}

static bool find_carriers(rm_segment_index *index, const rm_segment *segments, int count) {
    groups all = {segments, count, nullptr, nullptr};
    const uint32_t *start = index->starts;
    bool ok = true;
    for (int y = 0; y < index->rows.lines; y++)
        for (int word = 0; word < index->rows.pitch; word++)
            for (uint64_t bits = rm_bitmap_line(&index->rows, y)[word]; ok && bits;
                 bits &= bits - 1, start++)
                ok = start[1] - start[0] < 2 ||
                     join_in_cell(&all, index->entries + start[0], start[1] - start[0],
                                  64 * word + __builtin_ctzll(bits), y);
    for (int i = 0; ok && all.parents && i < count; i++)
        all.carriers[i] = all.carriers[root_of(&all, (uint32_t)i)];
    free(all.parents);
    index->carriers = all.carriers;
    return ok;
}

bool rm_segment_index_create(rm_segment_index *index, int width, int height,
                             const rm_segment *segments, int count) {
    *index = (rm_segment_index){};
    const rm_bitmap *rows = &index->rows;
    if (!rm_bitmap_create(&index->rows, height, width))
        return false;
    trace_all(index, segments, count, MARK);

    size_t words = (size_t)(rows->lines * rows->pitch);
    index->ranks = malloc(words * sizeof(uint32_t));
    if (!index->ranks)
        return false;
    uint32_t cells = 0;
    for (size_t i = 0; i < words; i++) {
        index->ranks[i] = cells;
        cells += rm_count_bits(rows->words[i]);
    }

    index->starts = calloc((size_t)cells + 1, sizeof(uint32_t));
    if (!index->starts)
        return false;
    trace_all(index, segments, count, COUNT);
    for (uint32_t i = 0; i < cells; i++)
        index->starts[i + 1] += index->starts[i];

    index->entries = malloc(((size_t)index->starts[cells] + 1) * sizeof(uint32_t));
    if (!index->entries)
        return false;
    trace_all(index, segments, count, FILL);
    return find_carriers(index, segments, count);
}

void rm_segment_index_destroy(rm_segment_index *index) {
    free(index->rows.words);
    free(index->carriers);
    free(index->ranks);
    free(index->starts);
    free(index->entries);
    *index = (rm_segment_index){};
}

size_t rm_segment_index_find(const rm_segment_index *index, int first, int last, int y,
                             const uint32_t **indexes) {
    uint32_t before = rank(index, first, y);
    uint32_t after =
        (last == first ? before : rank(index, last, y)) + rm_bitmap_get(&index->rows, y, last);
    *indexes = index->entries + index->starts[before];
    return index->starts[after] - index->starts[before];
}
