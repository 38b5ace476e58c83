#include "host/affinity.h"
