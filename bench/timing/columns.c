#include "columns.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gharial.h"

#define NAME(name, ...) #name,
static const char *const targets[] = {FOR_EACH_TARGET(NAME)};
static const column DEFAULT = {.name = "default"};

enum { TARGETS = sizeof targets / sizeof *targets };
enum { REF_INPUTS = 64 }; /* ref is too slow for them all */

_Static_assert(TARGETS + 1 <= MOST_COLUMNS, "every target needs a column");

static pid_t fork_for(const column *which) {
    pid_t child = fork();
    if (child == 0) {
        (void)(which->target ? setenv("GHARIAL_TARGET", which->target, 1)
                             : unsetenv("GHARIAL_TARGET"));
        batch_size = which->batch_size;
    }
    return child;
}

static int wait_for(pid_t child, const column *which) {
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status) ||
        WEXITSTATUS(status) >= TARGETS) {
        (void)fprintf(stderr, "bench: cannot measure %s\n", which->name);
        exit(EXIT_FAILURE);
    }
    return WEXITSTATUS(status);
}

static const char *target_picked_for(const column *which, pace kind) {
    pid_t child = fork_for(which);
    if (child == 0) {
        _exit((int)gharial_target_index(kind));
    }
    return targets[wait_for(child, which)];
}

const char *default_target(pace kind) { return target_picked_for(&DEFAULT, kind); }

columns target_columns(void) {
    columns found = {0};
    for (size_t i = 0; i < TARGETS; i++) {
        const column forced = {.name = targets[i], .target = targets[i]};
        if (target_picked_for(&forced, PACE_USUAL) == targets[i]) {
            found.at[found.count++] = forced;
        }
    }
    found.at[found.count++] = DEFAULT;
    return found;
}

#define SIZE(items) {.name = #items, .batch_size = (items)}

columns batch_columns(void) {
    static const column sizes[] = {
        {.name = "single"}, SIZE(1),  SIZE(2),  SIZE(3),  SIZE(4), SIZE(6), SIZE(8),
        SIZE(16),           SIZE(32), SIZE(64), SIZE(256)};
    columns all = {.count = sizeof sizes / sizeof *sizes};
    memcpy(all.at, sizes, sizeof sizes);
    return all;
}

void measure_column(const column *which, const table *timed, const method *how, record records[]) {
    pid_t child = fork_for(which);
    if (child == 0) {
        size_t inputs = strcmp(gharial_target(), "ref") == 0 ? REF_INPUTS : INPUTS;
        timed->prepare(inputs);
        for (size_t i = 0; i < timed->row_count; i++) {
            how->add_round(&records[i], &timed->rows[i], inputs);
        }
        _exit(EXIT_SUCCESS);
    }
    (void)wait_for(child, which);
}
