#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"

static rm_error error;

static void assert_holds(const char *path, const char *text) {
    rm_file file;
    assert_true(rm_file_read(&file, path, 1 << 20, &error));
    assert_int_equal(file.size, strlen(text));
    assert_string_equal(file.data, text);
    rm_file_release(&file);
}

static void assert_failed(rm_reason reason, const char *path, const char *words) {
    assert_int_equal(error.reason, reason);
    assert_string_equal(error.file, path);
    assert_non_null(strstr(error.detail, words));
}

static void assert_unreadable(const char *path, rm_reason reason, const char *words) {
    rm_file file;
    assert_false(rm_file_read(&file, path, 4, &error));
    assert_null(file.data);
    assert_failed(reason, path, words);
}

static void reads_only_regular_files_within_the_limit(void **state) {
    scratch_write_text("folder/empty", "");
    scratch_write_text("five", "12345");
    assert_int_equal(mkfifo("fifo", 0600), 0);
    assert_holds("folder/empty", "");
    assert_holds("five", "12345");
    assert_unreadable("five", RM_LIMIT_EXCEEDED, "limit is 4 bytes");
    assert_unreadable("fifo", RM_CANNOT_OPEN_FILE, "pipe");
    assert_unreadable("folder", RM_CANNOT_OPEN_FILE, "directory");
    assert_unreadable("/dev/zero", RM_CANNOT_OPEN_FILE, "device");
    assert_unreadable("absent", RM_CANNOT_OPEN_FILE, strerror(ENOENT));
}

static void output_appears_only_when_committed(void **state) {
    scratch_write_text("out", "old");
    assert_int_equal(chmod("out", 0640), 0);
    rm_output output;
    for (int commit = 0; commit < 2; commit++) {
        assert_true(rm_output_open(&output, "out", &error));
        rm_output_put(&output, "new", 3);
        fflush(output.stream);
        assert_holds("out", "old");
        assert_true(!commit || rm_output_commit(&output, &error));
        rm_output_abort(&output);
        assert_int_equal(scratch_count(), 1);
    }
    assert_holds("out", "new");
    struct stat status;
    assert_int_equal(stat("out", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void new_files_follow_the_umask_and_may_have_the_longest_name(void **state) {
    char name[NAME_MAX + 1] = "";
    memset(name, 'n', NAME_MAX);
    mode_t before = umask(027);
    assert_true(rm_output_write(name, "x", 1, &error));
    umask(before);
    struct stat status;
    assert_int_equal(stat(name, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

// Taking the name that a commit links to sends it the way that it goes on macOS.
static void commits_by_copying_where_it_cannot_link(void **state) {
    rm_output output;
    assert_true(rm_output_open(&output, "out", &error));
    char taken[64];
    snprintf(taken, sizeof taken, ".raymark-%ld-link%d", (long)getpid(), fileno(output.stream));
    scratch_write_text(taken, "other");
    static char text[200000];
    memset(text, 'x', sizeof text - 1);
    rm_output_put(&output, text, strlen(text));
    assert_true(rm_output_commit(&output, &error));
    assert_holds("out", text);
    assert_holds(taken, "other");
    assert_int_equal(scratch_count(), 2);
}

static void follows_links_even_to_nothing(void **state) {
    scratch_write_text("folder/other", "");
    assert_int_equal(symlink("real", "folder/second"), 0);
    assert_int_equal(symlink("folder/second", "first"), 0);
    assert_true(rm_output_write("first", "one", 3, &error));
    assert_true(rm_output_write("first", "two", 3, &error));
    assert_holds("folder/real", "two");
}

static void writes_a_pipe_directly(void **state) {
    assert_int_equal(mkfifo("fifo", 0600), 0);
    assert_true(rm_output_is_direct("fifo"));
    assert_true(rm_output_probe("fifo", &error)); // which would wait for a reader if it opened it
    int reader = open("fifo", O_RDONLY | O_NONBLOCK);
    assert_true(rm_output_write("fifo", "data", 4, &error));
    char received[8] = "";
    assert_int_equal(read(reader, received, sizeof received), 4);
    assert_string_equal(received, "data");
    close(reader);
}

// A pipe that must not block refuses bytes while it is full, and takes them again once it is read.
static void writes_nothing_more_to_a_pipe_after_an_error(void **state) {
    assert_int_equal(mkfifo("fifo", 0600), 0);
    int reader = open("fifo", O_RDONLY | O_NONBLOCK);
    rm_output output;
    assert_true(rm_output_open(&output, "fifo", &error));
    assert_int_equal(fcntl(fileno(output.stream), F_SETFL, O_NONBLOCK), 0);
    static char bytes[1 << 21];
    rm_output_put(&output, bytes, sizeof bytes);
    while (read(reader, bytes, sizeof bytes) > 0)
        continue;
    rm_output_put(&output, "more", 4);
    assert_false(rm_output_commit(&output, &error));
    assert_failed(RM_CANNOT_WRITE_FILE, "fifo", strerror(EAGAIN));
    assert_int_equal(read(reader, bytes, sizeof bytes), 0);
    close(reader);
}

static void refuses_null(void **state) {
    assert_false(rm_output_is_direct(nullptr) || rm_path_is_stdout(nullptr));
    assert_false(rm_output_probe(nullptr, nullptr) || rm_output_write(nullptr, "x", 1, nullptr));
    assert_false(rm_output_write("out", nullptr, 1, &error));
    assert_failed(RM_INVALID_ARGUMENT, "", "the data is NULL");
    assert_int_equal(scratch_count(), 0);
}

static void appends_to_redirected_standard_output(void **state) {
    scratch_write_text("log", "first ");
    fflush(stdout);
    int saved = dup(STDOUT_FILENO), log = open("log", O_WRONLY | O_APPEND);
    dup2(log, STDOUT_FILENO);
    bool written = rm_output_write("/dev/stdout", "second", 6, &error);
    dup2(saved, STDOUT_FILENO);
    close(saved);
    close(log);
    assert_true(written);
    assert_holds("log", "first second");
}

static void finds_unwritable_paths_and_changes_nothing(void **state) {
    scratch_write_text("folder/old", "old");
    assert_int_equal(symlink("loop", "loop"), 0);
    const char *const cases[][2] = {{"absent/out", "folder does not exist"},
                                    {"folder", strerror(EISDIR)},
                                    {"folder/old/out", strerror(ENOTDIR)},
                                    {"loop", strerror(ELOOP)},
                                    {"", "empty"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_false(rm_output_probe(cases[i][0], &error));
        assert_failed(RM_CANNOT_WRITE_FILE, cases[i][0], cases[i][1]);
        assert_false(rm_output_write(cases[i][0], "x", 1, &error));
        assert_failed(RM_CANNOT_WRITE_FILE, cases[i][0], cases[i][1]);
    }
    assert_true(rm_output_probe("new", &error));
    assert_true(rm_output_probe("folder/old", &error));
    assert_holds("folder/old", "old");
    assert_int_equal(scratch_count(), 2);
}

static void blames_the_folder_of_a_file_that_is_itself_writable(void **state) {
    if (geteuid() == 0)
        skip();
    scratch_write_text("folder/old", "old");
    assert_int_equal(chmod("folder", 0555), 0);
    bool writable = rm_output_probe("folder/old", &error);
    assert_int_equal(chmod("folder", 0755), 0);
    assert_false(writable);
    assert_failed(RM_CANNOT_WRITE_FILE, "folder/old", "folder is read-only");
}

// A limit on the size of files stands in for a full disk.
static void a_failed_write_is_reported_and_keeps_the_older_file(void **state) {
    scratch_write_text("out", "old");
    static const char data[100000];
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    for (size_t size = 10; size <= sizeof data; size *= 10) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, before.rlim_max});
        bool probed = rm_output_probe("out", nullptr);
        bool written = rm_output_write("out", data, size, &error);
        setrlimit(RLIMIT_FSIZE, &before);
        assert_false(probed || written);
        assert_failed(RM_CANNOT_WRITE_FILE, "out", strerror(EFBIG));
        assert_holds("out", "old");
        assert_int_equal(scratch_count(), 1);
    }
}

static void a_killed_writer_leaves_nothing(void **state) {
    scratch_write_text("out", "old");
    pid_t child = fork();
    if (child == 0) {
        rm_output output;
        if (rm_output_open(&output, "out", nullptr) && fputs("half", output.stream) >= 0 &&
            !fflush(output.stream))
            raise(SIGKILL);
        _exit(1);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    assert_holds("out", "old");
    assert_int_equal(scratch_count(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(reads_only_regular_files_within_the_limit),
        SCRATCH_TEST(output_appears_only_when_committed),
        SCRATCH_TEST(new_files_follow_the_umask_and_may_have_the_longest_name),
        SCRATCH_TEST(commits_by_copying_where_it_cannot_link),
        SCRATCH_TEST(follows_links_even_to_nothing),
        SCRATCH_TEST(writes_a_pipe_directly),
        SCRATCH_TEST(writes_nothing_more_to_a_pipe_after_an_error),
        SCRATCH_TEST(refuses_null),
        SCRATCH_TEST(appends_to_redirected_standard_output),
        SCRATCH_TEST(finds_unwritable_paths_and_changes_nothing),
        SCRATCH_TEST(blames_the_folder_of_a_file_that_is_itself_writable),
        SCRATCH_TEST(a_failed_write_is_reported_and_keeps_the_older_file),
        SCRATCH_TEST(a_killed_writer_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
