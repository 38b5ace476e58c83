#pragma once

#include "support/view.h"
