#pragma once

#include "support/numbers.h"
