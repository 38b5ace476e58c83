#include "protocol/interrupt.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static volatile sig_atomic_t caught;

static void note(int number) {
    caught = number;
}

// A shell stops its script or loop only if the signal is what ended the program.
static void end_by_signal(void) {
    if (!caught)
        return;
    fflush(stdout);
    signal(caught, SIG_DFL);
    raise(caught);
}

void interrupt_catch(void) {
    atexit(end_by_signal);
    signal(SIGCHLD, SIG_DFL); // ignored, as a parent can leave it, it hides every exit status
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction before;
        sigaction(numbers[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) // as under nohup
            sigaction(numbers[i], &(struct sigaction){.sa_handler = note}, NULL);
    }
}

int interrupt_signal(void) {
    return caught;
}
