#pragma once

#include "support/sibling.h"
