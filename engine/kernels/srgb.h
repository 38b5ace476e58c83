// From sRGB to linear light, without the C library's pow(), which differs between platforms.
#pragma once

// Below the knee the curve is a line. Above it, this polynomial is within 0.07 of a level. It takes
// a float or a vector of floats, from 0 to 1.
#define RM_SRGB_KNEE 0.04045F
#define RM_SRGB_SLOPE 12.92F
#define RM_SRGB_CURVE(c)                                                                           \
    (((((c) * -0.1118096F + 0.5178901F) * (c) + 0.564784F) * (c) + 0.0277126F) * (c) + 0.0010716F)

static inline float rm_to_linear(float c) {
    return c < RM_SRGB_KNEE ? c / RM_SRGB_SLOPE : RM_SRGB_CURVE(c);
}
