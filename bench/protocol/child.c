#include "protocol/child.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"

extern char **environ; // NOLINT(readability-redundant-declaration): macOS does not declare it

#ifdef __APPLE__
enum { MAXRSS_UNIT = 1 };
#else
enum { MAXRSS_UNIT = 1024 };
#endif

// Returns 0 or an errno value.
static int spawn(pid_t *pid, const char *const *argv, child_kind kind, int output) {
    posix_spawn_file_actions_t actions;
    int fault = posix_spawn_file_actions_init(&actions);
    if (fault)
        return fault;
    fault = posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (!fault && kind == CHILD_TOOL)
        fault = posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    if (!fault)
        fault = (kind == CHILD_TOOL ? posix_spawnp : posix_spawn)(pid, argv[0], &actions, NULL,
                                                                  (char *const *)argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    return fault;
}

bool child_start(child *process, const char *const *argv, child_kind kind, rm_error *error) {
    *process = (child){.program = argv[0]};
    int ends[2];
    if (pipe(ends) != 0)
        return rm_fail(error, RM_LIMIT_EXCEEDED, "no pipe to %s: %s", argv[0], strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    process->output = fdopen(ends[0], "r");
    int fault = process->output ? spawn(&process->pid, argv, kind, ends[1]) : ENOMEM;
    close(ends[1]);
    if (!fault)
        return true;
    if (process->output)
        fclose(process->output);
    else
        close(ends[0]);
    return rm_fail(error, fault == ENOENT ? RM_CANNOT_OPEN_FILE : RM_BENCHMARK_FAILED,
                   "cannot run %s: %s", argv[0], strerror(fault));
}

bool child_finish(child *process, rm_error *error) {
    fclose(process->output);

    int status = 0;
    struct rusage usage = {0};
    while (wait4(process->pid, &status, 0, &usage) < 0)
        if (errno != EINTR)
            return rm_fail(error, RM_BENCHMARK_FAILED, "cannot wait for %s: %s", process->program,
                           strerror(errno));
    process->peak_bytes = (int64_t)usage.ru_maxrss * MAXRSS_UNIT;
    if (WIFSIGNALED(status))
        return rm_fail(error, RM_BENCHMARK_FAILED, "%s was ended by a signal: %s", process->program,
                       strsignal(WTERMSIG(status)));
    return WEXITSTATUS(status) == 0 ||
           rm_fail(error, RM_BENCHMARK_FAILED, "%s exited with status %d", process->program,
                   WEXITSTATUS(status));
}

bool child_run(child *process, const char *const *argv, child_kind kind, rm_error *error) {
    if (!child_start(process, argv, kind, error))
        return false;
    while (getc(process->output) != EOF)
        continue;
    return child_finish(process, error);
}
