/* Times every table in every column, and prints the report. With --batches, only that table. */
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "report.h"

enum { ROUNDS = 12 };

uint8_t noise[INPUTS][64], out[2][128];
size_t batch_size;

static void draw_noise(void) {
    uint64_t state = 1;
    for (size_t i = 0; i < sizeof noise; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        noise[i / sizeof *noise][i % sizeof *noise] = (uint8_t)(state >> 56);
    }
}

/* Children would alternate between cores, and a column could get the busier one every time. */
static void stay_on_this_core(void) {
#ifdef __linux__
    int core = sched_getcpu();
    if (core >= 0) {
        cpu_set_t cores;
        CPU_ZERO(&cores);
        CPU_SET((size_t)core, &cores);
        (void)sched_setaffinity(0, sizeof cores, &cores);
    }
#endif
}

/* The columns take turns, to meet the same noise. The records last until the program ends. */
static record *run_table(const columns *shown, const table *timed, const method *how, long rounds) {
    size_t size = shown->count * timed->row_count * sizeof(record);
    record *records = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (records == MAP_FAILED || fflush(stdout) != 0) {
        perror("bench");
        exit(EXIT_FAILURE);
    }
    do {
        for (size_t c = 0; c < shown->count; c++) {
            measure_column(&shown->at[c], timed, how, &records[c * timed->row_count]);
        }
    } while (--rounds > 0);
    print_table(shown, timed, how, records);
    return records;
}

static void run_single_calls(long rounds) {
    columns shown = target_columns();
    run_table(&shown, &gls254_table, &in_a_row, rounds);
    run_table(&shown, &prime_table, &in_a_row, rounds);
    run_table(&shown, &snowshoe_table, &in_a_row, rounds);
    run_table(&shown, &handshake_table, &lone, rounds);
#ifdef CAN_FLUSH
    run_table(&shown, &handshake_table, &cold, rounds);
#endif
}

static void run_batches(long rounds) {
    columns shown = batch_columns();
    record *records = run_table(&shown, &batch_table, &per_item, rounds);
    print_bars(&shown, &batch_table, &per_item, records, "gls254_swift_dh_many");
    print_bars(&shown, &batch_table, &per_item, records, "curve25519_dh_many");
}

int main(int argc, char **argv) {
    bool only_batches = argc == 2 && strcmp(argv[1], "--batches") == 0;
    if (argc > 1 && !only_batches) {
        (void)fputs("Usage: bench [--batches]\n", stderr);
        return EXIT_FAILURE;
    }
    const char *setting = getenv("GHARIAL_BENCH_ROUNDS");
    long rounds = setting ? strtol(setting, NULL, 10) : ROUNDS;
    stay_on_this_core();
    draw_noise();
    print_heading();
    if (!only_batches) {
        run_single_calls(rounds);
    }
    run_batches(rounds);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
