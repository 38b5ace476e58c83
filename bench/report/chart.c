#include "report/chart.h"

#include <string.h>

int chart_name(chart_names *names, const char *name) {
    char kept[sizeof names->items[0]];
    TEXT_COPY(kept, name);
    for (int i = 0; i < names->count; i++)
        if (strcmp(names->items[i], kept) == 0)
            return i;
    if (names->count == CHART_MAX_NAMES)
        return -1;
    TEXT_COPY(names->items[names->count], kept);
    return names->count++;
}

void chart_add(chart *plot, chart_point point) {
    if (point.series >= 0 && point.x >= 0 && plot->point_count < CHART_MAX_POINTS)
        plot->points[plot->point_count++] = point;
}
