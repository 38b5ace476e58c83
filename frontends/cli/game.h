#pragma once

#include "support/output.h"
#include "support/view.h"

#define cli_check_output cli_check_not_input
