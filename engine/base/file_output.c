// Output goes to a file with no name in the target's folder. Committing gives it a hidden name and
// renames that over the target, with signals held back in between.
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

enum { MAX_LINKS = 40, NEW_FILE_MODE = 0666, PERMISSIONS = 0777 };

static const char *explain(int cause, const char *path) {
    if (cause == ENOENT)
        return *path ? "its folder does not exist" : "the file's name is empty";
    if (cause == EACCES && !access(path, W_OK))
        return "its folder is read-only, so it cannot be replaced whole";
    return strerror(cause);
}

static bool fail_write(rm_error *error, const char *path) {
    rm_fail(error, RM_CANNOT_WRITE_FILE, "%s", explain(errno, path));
    return rm_blame_file(error, path);
}

static bool fail_with(int code) {
    errno = code;
    return false;
}

// The path of `name` in the folder that holds `path`.
static bool name_beside(char out[PATH_MAX], const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    int folder = slash && *name != '/' ? (int)(slash - path) + 1 : 0;
    return snprintf(out, PATH_MAX, "%.*s%s", folder, path, name) < PATH_MAX ||
           fail_with(ENAMETOOLONG);
}

// Unlike realpath, this follows a link to a file that does not exist yet.
static bool follow_links(char target[PATH_MAX], const char *path) {
    if (!name_beside(target, "", path))
        return false;
    for (int i = 0; i < MAX_LINKS; i++) {
        char link[PATH_MAX] = "", next[PATH_MAX];
        if (readlink(target, link, sizeof link - 1) < 0)
            return true;
        if (!name_beside(next, target, link))
            return false;
        memcpy(target, next, PATH_MAX);
    }
    return fail_with(ELOOP);
}

static bool is_same_node(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

// On macOS, /dev/stdout and /dev/fd/1 have another device number than descriptor 1 itself.
bool rm_path_is_stdout(const char *path) {
    struct stat file, out;
    return path && !stat(path, &file) &&
           ((!fstat(STDOUT_FILENO, &out) && is_same_node(&file, &out)) ||
            (!stat("/dev/stdout", &out) && is_same_node(&file, &out)));
}

bool rm_output_is_direct(const char *path) {
    struct stat status;
    return path && !stat(path, &status) && !S_ISDIR(status.st_mode) &&
           (!S_ISREG(status.st_mode) || rm_path_is_stdout(path));
}

// Leaves the target empty if the path is to be written directly.
static bool find_target(char target[PATH_MAX], const char *path) {
    target[0] = '\0';
    struct stat status;
    if (stat(path, &status))
        return errno == ENOENT && *path && follow_links(target, path);
    if (S_ISDIR(status.st_mode))
        return fail_with(EISDIR);
    if (rm_path_is_stdout(path))
        return true;
    return !access(path, W_OK) && (!S_ISREG(status.st_mode) || follow_links(target, path));
}

static int open_directly(const char *path) {
    if (rm_path_is_stdout(path))
        return fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    return open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
}

static sigset_t hold_signals(void) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

// Creates an empty file under a hidden name beside the target.
static int create_hidden(char name[PATH_MAX], const char *target) {
    for (unsigned attempt = 0;; attempt++) {
        char base[48];
        snprintf(base, sizeof base, ".raymark-%ld-%u", (long)getpid(), attempt);
        if (!name_beside(name, target, base))
            return -1;
        int descriptor = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

static int create_nameless(const char *target) {
    char name[PATH_MAX];
#ifdef O_TMPFILE
    if (name_beside(name, target, ".")) {
        int linkable = open(name, O_TMPFILE | O_RDWR | O_CLOEXEC, NEW_FILE_MODE);
        if (linkable >= 0)
            return linkable;
    }
#endif
    sigset_t before = hold_signals();
    int descriptor = create_hidden(name, target);
    if (descriptor >= 0)
        unlink(name);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return descriptor;
}

bool rm_output_open(rm_output *output, const char *path, rm_error *error) {
    *output = (rm_output){.path = path};
    int descriptor = -1;
    if (path && find_target(output->target, path))
        descriptor = output->target[0] ? create_nameless(output->target) : open_directly(path);
    output->stream = descriptor >= 0 ? fdopen(descriptor, "wb") : nullptr;
    if (output->stream)
        return true;
    if (path)
        fail_write(error, path);
    else
        rm_fail_null(error, "path");
    if (descriptor >= 0)
        close(descriptor);
    return false;
}

static bool inherit_mode(int descriptor, const struct stat *older) {
    // Only root may give a file away; anyone else may still be able to keep its group.
    [[maybe_unused]] bool owned = !fchown(descriptor, older->st_uid, older->st_gid) ||
                                  !fchown(descriptor, (uid_t)-1, older->st_gid);
    // Some file systems have no modes.
    return !fchmod(descriptor, older->st_mode & PERMISSIONS) || errno == EPERM || errno == ENOTSUP;
}

// If the target exists, gives the new file its mode and syncs it, so that a crash cannot lose both.
// A target that does not exist has nothing to lose, so the slow sync is skipped.
static bool prepare_replacement(int descriptor, const char *target) {
    struct stat older;
    return stat(target, &older) || (inherit_mode(descriptor, &older) && !fsync(descriptor));
}

static bool link_hidden(char name[PATH_MAX], int descriptor, const char *target) {
    char source[32], base[48];
    snprintf(source, sizeof source, "/proc/self/fd/%d", descriptor);
    snprintf(base, sizeof base, ".raymark-%ld-link%d", (long)getpid(), descriptor);
    return name_beside(name, target, base) &&
           !linkat(AT_FDCWD, source, AT_FDCWD, name, AT_SYMLINK_FOLLOW);
}

static bool copy_bytes(int from, int to) {
    char buffer[1 << 16];
    for (off_t done = 0;;) {
        ssize_t count = pread(from, buffer, sizeof buffer, done);
        if (count <= 0)
            return count == 0;
        count = write(to, buffer, (size_t)count);
        if (count < 0)
            return false;
        done += count;
    }
}

static bool discard(const char *name) {
    int cause = errno;
    unlink(name);
    return fail_with(cause);
}

// For macOS, a root with no /proc, and file systems that cannot name a nameless file.
static bool copy_hidden(char name[PATH_MAX], int descriptor, const char *target) {
    int copy = create_hidden(name, target);
    if (copy < 0)
        return false;
    bool copied = copy_bytes(descriptor, copy) && prepare_replacement(copy, target);
    return (!close(copy) && copied) || discard(name);
}

static bool publish(int descriptor, const char *target) {
    char name[PATH_MAX];
    if (!prepare_replacement(descriptor, target))
        return false;
    sigset_t before = hold_signals();
    bool done = (link_hidden(name, descriptor, target) || copy_hidden(name, descriptor, target)) &&
                (!rename(name, target) || discard(name));
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return done;
}

void rm_output_put(rm_output *output, const void *data, size_t size) {
    if (!output->failure && size && fwrite(data, 1, size, output->stream) < size)
        output->failure = errno;
}

bool rm_output_commit(rm_output *output, rm_error *error) {
    bool flushed = output->failure ? fail_with(output->failure)
                                   : !ferror(output->stream) && !fflush(output->stream);
    bool done = flushed && (!output->target[0] || publish(fileno(output->stream), output->target));
    if (!done)
        fail_write(error, output->path);
    rm_output_abort(output);
    return done;
}

void rm_output_abort(rm_output *output) {
    if (output->stream)
        fclose(output->stream);
    output->stream = nullptr;
}

bool rm_output_write(const char *path, const void *data, size_t size, rm_error *error) {
    if (size && !data)
        return rm_fail_null(error, "data");
    rm_output output;
    if (!rm_output_open(&output, path, error))
        return false;
    rm_output_put(&output, data, size);
    return rm_output_commit(&output, error);
}

bool rm_output_probe(const char *path, rm_error *error) {
    rm_output output;
    if (rm_output_is_direct(path))
        return find_target(output.target, path) || fail_write(error, path);
    if (!rm_output_open(&output, path, error))
        return false;
    // A full disk lets a file be made, and refuses its first byte.
    bool writable = write(fileno(output.stream), "", 1) == 1 || fail_write(error, path);
    rm_output_abort(&output);
    return writable;
}
