#include "host/affinity.h"
#define calm_seek affinity_prefer_idle_core
