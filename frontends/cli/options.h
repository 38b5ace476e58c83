#pragma once

#include "support/options.h"
