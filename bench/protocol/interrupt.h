// Ctrl-C and its kin, as a request to stop at the next good moment.
#pragma once

// From here on these signals end a blocking read, and end the program only once it has exited.
void interrupt_catch(void);

// The signal that came, or 0.
int interrupt_signal(void);
