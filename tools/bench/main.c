/* Times every row on every target that this CPU can run. The library picks its target once, so
 * each round of each target has a process of its own. They take turns, to meet the same noise. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "gharial.h"
#include "rows.h"
#include "targets.h"

#ifdef __x86_64__
#include <x86intrin.h>
#define UNIT "time-stamp ticks"
static uint64_t now(void) {
    _mm_lfence();
    return __rdtsc();
}
#else
#define UNIT "nanoseconds"
static uint64_t now(void) {
    struct timespec time;
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}
#endif

#define NAME(name, needs) #name,
static const char *const targets[] = {FOR_EACH_TARGET(NAME)};

enum { TARGETS = sizeof targets / sizeof *targets, SLICES = INPUTS / SLICE, ROUNDS = 20 };

/* For one row, the best time of each slice on each target, or 0. Taking the best drops
 * interruptions without dropping the inputs that take long. */
typedef uint64_t record[TARGETS][SLICES];

uint8_t noise[INPUTS][64], out[2][128];

static void draw_noise(void) {
    uint64_t state = 1;
    for (size_t i = 0; i < sizeof noise; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        noise[i / sizeof *noise][i % sizeof *noise] = (uint8_t)(state >> 56);
    }
}

static void measure(record records[], const table *timed, size_t target) {
    size_t slices = target == 0 ? 2 : SLICES; /* ref is too slow for them all */
    const row *rows = timed->rows;
    timed->prepare(slices * SLICE);
    for (size_t i = 0; i < timed->row_count; i++) {
        rows[i].run_slice(0); /* into the caches */
        for (size_t slice = 0; slice < slices; slice++) {
            uint64_t *best = &records[i][target][slice];
            uint64_t start = now();
            rows[i].run_slice(slice * SLICE);
            uint64_t taken = now() - start;
            *best = *best == 0 || taken < *best ? taken : *best;
        }
    }
}

static int measure_in_child(record records[], const table *timed, size_t target) {
    int status = EXIT_FAILURE;
    pid_t child = fork();
    if (child == 0) {
        (void)setenv("GHARIAL_TARGET", targets[target], 1);
        if (strcmp(gharial_target(), targets[target]) == 0) {
            measure(records, timed, target);
        }
        _exit(EXIT_SUCCESS);
    }
    return child > 0 && waitpid(child, &status, 0) == child && status == EXIT_SUCCESS;
}

static double mean(const uint64_t best[SLICES]) {
    uint64_t total = 0;
    size_t slices = 0;
    for (; slices < SLICES && best[slices]; slices++) {
        total += best[slices];
    }
    return (double)total / (double)(slices * SLICE);
}

static void print_table(record records[], const table *timed) {
    (void)printf("\n%s\n%-32s%11s%11s", timed->title, "operation", timed->published_on[0],
                 timed->published_on[1]);
    for (size_t t = 0; t < TARGETS && records[0][t][0]; t++) {
        (void)printf("%11s", targets[t]);
    }
    for (size_t i = 0; i < timed->row_count; i++) {
        const row *r = &timed->rows[i];
        /* With a precision of 0, a zero prints as blanks. */
        (void)printf("\n%-32s%11.0u%11.0u", r->label, r->published[0], r->published[1]);
        for (size_t t = 0; t < TARGETS && records[i][t][0]; t++) {
            (void)printf("%11.0f", mean(records[i][t]));
        }
    }
    (void)printf("\n");
}

static int run_table(const table *timed, long rounds) {
    record *records = mmap(NULL, timed->row_count * sizeof(record), PROT_READ | PROT_WRITE,
                           MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    do {
        for (size_t t = 0; t < TARGETS; t++) {
            if (records == MAP_FAILED || !measure_in_child(records, timed, t)) {
                (void)fprintf(stderr, "bench: cannot measure %s\n", targets[t]);
                return 0;
            }
        }
    } while (--rounds > 0);
    print_table(records, timed);
    return fflush(stdout) == 0;
}

int main(void) {
    const table *const tables[] = {&gls254_table, &prime_table, &snowshoe_table, NULL};
    const char *setting = getenv("GHARIAL_BENCH_ROUNDS");
    draw_noise();
    (void)printf("Mean " UNIT " a call on this CPU, beside published cycles on others.\n");
    for (const table *const *timed = tables; *timed; timed++) {
        if (!run_table(*timed, setting ? strtol(setting, NULL, 10) : ROUNDS)) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
