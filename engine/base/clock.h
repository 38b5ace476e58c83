#pragma once

#include <time.h>

#include "raymark/base.h"
