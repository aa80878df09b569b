#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int output_flags;
static bool started_closed[STDERR_FILENO + 1];

static void restore_output(void) { (void)fcntl(STDOUT_FILENO, F_SETFL, output_flags); }

/* open takes the lowest free number. A folder holds it best: unlike /dev/null, it cannot pass for
 * an empty input, even under the name /dev/stdin. */
static bool reserve_standard_descriptors(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        started_closed[descriptor] = fcntl(descriptor, F_GETFD) < 0;
        if (started_closed[descriptor] && open("/", O_RDONLY) != descriptor) {
            return false;
        }
    }
    return true;
}

bool was_closed(int descriptor) { return started_closed[descriptor]; }

bool prepare_streams(void) {
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    /* stdio drops what a non-blocking descriptor does not take at once. */
    output_flags = fcntl(STDOUT_FILENO, F_GETFL);
    if (output_flags > 0 && output_flags & O_NONBLOCK && atexit(restore_output) == 0) {
        (void)fcntl(STDOUT_FILENO, F_SETFL, output_flags & ~O_NONBLOCK);
    }
    return reserve_standard_descriptors();
}

void wait_for_input(int descriptor) {
    struct pollfd input = {.fd = descriptor, .events = POLLIN};
    (void)poll(&input, 1, -1);
}

double microseconds(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int fill(int descriptor, const char *content, size_t length) {
    (void)fchmod(descriptor, S_IRUSR | S_IWUSR); /* whatever the umask; FAT may refuse */
    for (size_t done = 0; done < length;) {
        ssize_t written = write(descriptor, content + done, length - done);
        if (written <= 0) {
            return written < 0 ? errno : EIO;
        }
        done += (size_t)written;
    }
    return fsync(descriptor) == 0 ? 0 : errno;
}

/* On a file system without hard links, an empty file claims the name, and the draft replaces it. */
static int publish(const char *draft, const char *path) {
    if (link(draft, path) == 0) {
        return 0;
    }
    int claim = errno == EEXIST ? -1 : open(path, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    if (claim < 0) {
        return errno;
    }
    (void)close(claim);
    int error = rename(draft, path) == 0 ? 0 : errno;
    if (error) {
        (void)unlink(path);
    }
    return error;
}

int create_private_file(const char *path, const char *content, size_t length) {
    char draft[PATH_MAX];
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash - path) + 1 : 0;
    if (snprintf(draft, sizeof draft, "%.*s.gharial-XXXXXX", folder_length, path) >= PATH_MAX) {
        return ENAMETOOLONG;
    }

    /* An interrupt waits until the draft is gone. */
    sigset_t all;
    sigset_t before;
    (void)sigfillset(&all);
    (void)sigprocmask(SIG_BLOCK, &all, &before);
    int descriptor = mkstemp(draft);
    int error = descriptor < 0 ? errno : fill(descriptor, content, length);
    if (descriptor >= 0) {
        error = close(descriptor) != 0 && !error ? errno : error;
        error = error ? error : publish(draft, path);
        (void)unlink(draft);
    }
    (void)sigprocmask(SIG_SETMASK, &before, NULL);

    /* Make the name as durable as the content, where the folder allows it. */
    draft[folder_length + 1] = '\0';
    int folder = error ? -1 : open(draft, O_RDONLY);
    if (folder >= 0) {
        (void)fsync(folder);
        (void)close(folder);
    }
    return error;
}

bool is_private(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && !(file.st_mode & (S_IRWXG | S_IRWXO));
}
