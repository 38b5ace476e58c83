// The results that come with raymark, which a run is ranked among.
#pragma once

#include "summary/scorecard.h"

// Those of the installation that this program is part of, or of the checkout that it was built in.
// A file that does not open is left out, and only the scores and the setup of the others are kept.
peers installed_results_read(void);
void installed_results_free(peers *installed);
