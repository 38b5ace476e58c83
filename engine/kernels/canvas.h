// Kernels that draw flat pictures: the top-down view and the overlays.
#pragma once

#define RM_CANVAS_KERNELS(X)
