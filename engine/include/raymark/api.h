// Marks what the library exports, for C and C++ alike.
#pragma once

#ifdef __cplusplus
#define RM_API extern "C" __attribute__((visibility("default")))
#else
#define RM_API __attribute__((visibility("default")))
#endif
