#include "base/faces.h"

#include <stdlib.h>

// Returns how many there are, or anything over `limit`. `out` may be nullptr.
static int list(const rm_bitmap *map, int limit, rm_face *out) {
    int count = 0;
    for (int line = 1; line < map->lines && count <= limit; line++) {
        const uint64_t *before = rm_bitmap_line(map, line - 1), *after = rm_bitmap_line(map, line);
        for (int word = 0; word < map->pitch; word++)
            for (uint64_t edges = before[word] ^ after[word]; edges; edges &= edges - 1, count++)
                if (out)
                    out[count] =
                        (rm_face){(uint16_t)line, (uint16_t)(64 * word + __builtin_ctzll(edges))};
    }
    return count;
}

bool rm_faces_create(rm_faces *faces, const rm_occupancy *grid, int limit) {
    *faces = (rm_faces){
        .count = {list(&grid->cells[0], limit, nullptr), list(&grid->cells[1], limit, nullptr)}};
    int total = faces->count[0] + faces->count[1];
    if (total > limit)
        return true;
    rm_face *all = malloc((size_t)(total + 1) * sizeof *all);
    for (int axis = 0; all && axis < 2; axis++) {
        faces->across[axis] = all + (axis ? faces->count[0] : 0);
        list(&grid->cells[axis], limit, faces->across[axis]);
    }
    return all != nullptr;
}

void rm_faces_destroy(rm_faces *faces) {
    free(faces->across[0]);
    *faces = (rm_faces){};
}
