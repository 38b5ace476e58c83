// Ctrl-C and the other signals that end a program, turned into a request to stop; and Ctrl-Z.
#pragma once

// From here on SIGINT, SIGTERM, SIGHUP and SIGPIPE only end a blocking call and are noted. When the
// program exits, the noted signal ends it. Those that were ignored, as under nohup, stay so.
void cli_interrupt_catch(void);

// The signal that came, or 0. Any thread may ask.
int cli_interrupt_signal(void);

// Ends the program now by the signal that came, if one did.
void cli_interrupt_exit(void);

// How often the program has been stopped and continued, as by Ctrl-Z, since the first call. A time
// during which this changed is not a measurement. Only one thread may ask.
int cli_stop_count(void);
