#pragma once

#include "support/version.h"
