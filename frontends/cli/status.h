#pragma once

#include "support/status.h"
