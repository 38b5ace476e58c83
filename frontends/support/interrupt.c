#include "support/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

static atomic_int caught;

static void note(int number) {
    caught = number;
}

// A shell stops its script or loop only if the signal is what ended the program.
void cli_interrupt_exit(void) {
    if (!caught)
        return;
    signal(caught, SIG_DFL);
    raise(caught);
}

static void flush_and_exit(void) {
    fflush(stdout);
    cli_interrupt_exit();
}

void cli_interrupt_catch(void) {
    atexit(flush_and_exit);
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction before;
        sigaction(numbers[i], nullptr, &before);
        if (before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &(struct sigaction){.sa_handler = note}, nullptr);
    }
}

int cli_interrupt_signal(void) {
    return caught;
}

static atomic_int stops;

// SIGSTOP cannot be caught, but every kind of stop ends with SIGCONT.
static void note_continuation(int) {
    stops++;
}

int cli_stop_count(void) {
    static bool is_watching;
    if (!is_watching) {
        struct sigaction action = {.sa_handler = note_continuation, .sa_flags = SA_RESTART};
        sigaction(SIGCONT, &action, nullptr);
    }
    is_watching = true;
    return stops;
}
