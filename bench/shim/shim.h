// Google Benchmark's timing loop, for C.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef bool shim_pass(void *context);

// Repeats a pass for at least `seconds`, or with 0 runs it once, and gives the wall-clock
// nanoseconds of one. Gives 0 if a pass returned false.
double shim_time(shim_pass *pass, void *context, double seconds);

#ifdef __cplusplus
}
#endif
