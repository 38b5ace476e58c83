// Getting a one-thread benchmark a core to itself.
#pragma once

// A core runs at about two thirds of its speed while its other hardware thread is busy, and in a
// virtual machine that thread is a stranger's. This tries the next CPU that the thread may use,
// and stays there if it is clearly the faster. The thread's affinity is left as it was.
void calm_seek(void);
