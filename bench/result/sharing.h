// Samples that were taken on a shared core.
//
// Another hardware thread on the core, which in a virtual machine may be another guest's, takes no
// time from a benchmark and yet slows it by up to 1.8 times. It also takes some of the core's issue
// slots. So a sample counts as shared if the issue width that was measured beside it is well under
// the greatest of the run. Its own time plays no part in that.
#pragma once

#include "result/result.h"

// How many of the row's samples are not shared.
int sharing_count_own(const result *run, const measurement *row);

// Takes the shared samples out of each row's `ns`. A row that has no others keeps them; the run is
// then marked, and a note names the row.
void sharing_set_aside(result *run);

// The share of all samples that are set aside.
double sharing_share(const result *run);
