// What the scored workloads draw, for the top of the report.
#pragma once

#include "report/page.h"

// Draws them afresh, or none if no result has a score of this workload version. After a failure
// too, free them.
bool pictures_draw(report_pictures *pictures, const comparison *all, rm_error *error);
void pictures_free(report_pictures *pictures);
