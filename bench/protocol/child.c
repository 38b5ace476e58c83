#include "protocol/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "base/math.h"
#include "protocol/running.h"
#include "raymark/base.h"
#include "support/interrupt.h"
#include "support/platform.h"

extern char **environ; // NOLINT(readability-redundant-declaration): macOS does not declare it

// How often a wait looks at the clock, and how long a stopped program has to remove its files.
enum { POLL_MS = 100, GRACE_US = 2000000 };

// A poll that takes this long means that this process was frozen, as in a paused container.
constexpr uint64_t FROZEN_NS = 3000000000;

// These two return 0 or an errno value.
static int redirect(posix_spawn_file_actions_t *actions, const child *process, int output) {
    int fault = posix_spawn_file_actions_adddup2(actions, output, STDOUT_FILENO);
    if (!fault && process->joins_errors)
        fault = posix_spawn_file_actions_adddup2(actions, output, STDERR_FILENO);
    if (!fault && process->has_input)
        fault = posix_spawn_file_actions_adddup2(actions, process->input[0], STDIN_FILENO);
    return fault;
}

// In a process group of its own, so that a script can be stopped along with what it started.
static int spawn(child *process, int output) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int fault = posix_spawn_file_actions_init(&actions);
    if (fault)
        return fault;
    fault = posix_spawnattr_init(&attributes);
    if (!fault) {
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        fault = redirect(&actions, process, output);
        if (!fault)
            fault = posix_spawnp(&process->pid, process->argv[0], &actions, &attributes,
                                 (char *const *)process->argv, environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return fault;
}

static bool open_pipe(int ends[2], const char *program, rm_error *error) {
    if (pipe(ends) != 0)
        return rm_fail(error, RM_LIMIT_EXCEEDED, "no pipe to %s: %s", program, strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

// This process keeps the reading end open as well, so that a write to a program that has ended
// raises no SIGPIPE.
static void close_input(child *process) {
    if (process->has_input) {
        close(process->input[0]);
        close(process->input[1]);
    }
    process->has_input = false;
}

bool child_start(child *process, rm_error *error) {
    const char *program = process->argv[0];
    signal(SIGCHLD, SIG_DFL); // ignored, as a parent can leave it, it hides every exit status
    int ends[2];
    if (process->has_input && !open_pipe(process->input, program, error))
        return false;
    if (!open_pipe(ends, program, error)) {
        close_input(process);
        return false;
    }
    process->output = ends[0];
    int fault = spawn(process, ends[1]);
    close(ends[1]);
    if (!fault)
        return true;
    close(ends[0]);
    close_input(process);
    return rm_fail(error, fault == ENOENT ? RM_CANNOT_OPEN_FILE : RM_BENCHMARK_FAILED,
                   "cannot run %s: %s", program, strerror(fault));
}

void child_write_line(child *process, const char *line) {
    dprintf(process->input[1], "%s\n", line);
}

static bool may_keep_waiting(child *process) {
    uint64_t now = running_clock_ns();
    process->overdue = process->deadline_ns && now > process->deadline_ns;
    return !process->overdue && !cli_interrupt_signal();
}

static bool read_more(child *process) {
    struct pollfd output = {.fd = process->output, .events = POLLIN};
    while (may_keep_waiting(process)) {
        uint64_t start = rm_clock_ns();
        int ready = poll(&output, 1, POLL_MS);
        if (rm_clock_ns() - start > FROZEN_NS)
            running_note_stop();
        if (ready <= 0)
            continue;
        ssize_t size = read(output.fd, process->unread + process->unread_size,
                            sizeof process->unread - process->unread_size);
        process->unread_size += size > 0 ? (size_t)size : 0;
        return size > 0;
    }
    return false;
}

bool child_read_line(child *process) {
    const char *newline;
    while (!(newline = memchr(process->unread, '\n', process->unread_size)) &&
           process->unread_size < sizeof process->unread)
        if (!read_more(process))
            return false;
    size_t length = newline ? (size_t)(newline - process->unread) : process->unread_size;
    memcpy(process->line, process->unread, length);
    process->line[length] = '\0';
    size_t taken = length + (newline != nullptr);
    process->unread_size -= taken;
    memmove(process->unread, process->unread + taken, process->unread_size);
    return true;
}

// Whether the program has ended. If not, this naps: briefly at first, since a program that closed
// its output is ending.
static bool reap(child *process, int *status, int *waited_us) {
    struct rusage usage = {};
    if (wait4(process->pid, status, WNOHANG, &usage) != 0) {
        process->peak_bytes = platform_peak_bytes(&usage);
        return true;
    }
    int nap_us = rm_min(20 + *waited_us / 4, POLL_MS * 1000);
    usleep((useconds_t)nap_us);
    *waited_us = rm_min(*waited_us + nap_us, GRACE_US);
    return false;
}

void child_stop(child *process) {
    close_input(process);
    kill(-process->pid, SIGTERM);
    kill(-process->pid, SIGCONT);
    int status = 0, waited_us = 0;
    while (!reap(process, &status, &waited_us))
        if (waited_us == GRACE_US)
            kill(-process->pid, SIGKILL);
    close(process->output);
}

static bool check_exit_status(const child *process, int status, rm_error *error) {
    const char *program = process->argv[0];
    if (WIFSIGNALED(status))
        return rm_fail(error, RM_BENCHMARK_FAILED, "%s was ended by a signal: %s", program,
                       strsignal(WTERMSIG(status)));
    const char *last_line = process->joins_errors ? process->line : "";
    return WEXITSTATUS(status) == 0 ||
           rm_fail(error, RM_BENCHMARK_FAILED, "%s exited with status %d%s%s", program,
                   WEXITSTATUS(status), last_line[0] ? ": " : "", last_line);
}

bool child_finish(child *process, rm_error *error) {
    close_input(process);
    while (child_read_line(process))
        continue;
    int status = 0, waited_us = 0;
    while (may_keep_waiting(process)) {
        if (reap(process, &status, &waited_us)) {
            close(process->output);
            process->has_exited = WIFEXITED(status);
            return check_exit_status(process, status, error);
        }
    }
    child_stop(process);
    return rm_fail(error, RM_BENCHMARK_FAILED, "%s %s", process->argv[0],
                   process->overdue ? "gave no answer in time" : "was interrupted");
}

bool child_run(child *process, rm_error *error) {
    return child_start(process, error) && child_finish(process, error);
}
