// Ctrl-C and the other signals that end a program, turned into a request to stop.
#pragma once

// From here on SIGINT, SIGTERM, SIGHUP and SIGPIPE only end a blocking call and are noted. When the
// program exits, the noted signal ends it. Those that were ignored, as under nohup, stay so.
void cli_interrupt_catch(void);

// The signal that came, or 0. Any thread may ask.
int cli_interrupt_signal(void);

// Ends the program now by the signal that came, if one did.
void cli_interrupt_exit(void);
