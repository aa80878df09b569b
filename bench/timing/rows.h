/* What the benchmark times: a table for each kind of curve, beside published figures, one for
 * the calls of a handshake, and one for batches. */
#ifndef GHARIAL_BENCH_ROWS_H
#define GHARIAL_BENCH_ROWS_H

#include <stddef.h>
#include <stdint.h>

/* A row times a call whatever its result: rev, for one, refuses half of its inputs. */
#pragma GCC diagnostic ignored "-Wunused-result"

enum { INPUTS = 1024, PUBLISHED = 2, LARGEST_BATCH = 256 };

typedef struct {
    const char *label;
    unsigned published[PUBLISHED]; /* in cycles, or zeros */
    void (*run)(size_t first_input, size_t calls);
} row;

typedef struct {
    const char *title;
    const char *published_on[PUBLISHED]; /* or NULL, for no such column */
    void (*prepare)(size_t inputs);      /* from the noise */
    const row *rows;
    size_t row_count;
} table;

extern const table gls254_table, prime_table, snowshoe_table, handshake_table, batch_table;

extern uint8_t noise[INPUTS][64], out[2][128];

/* The items in each call of a row of batch_table, or 0 for the single call. */
extern size_t batch_size;

/* A list of rows has for each its function, label, two published figures, and the call for i. */
#define DEFINE_RUN(function, label, first, second, call)                                           \
    static void run_##function(size_t start, size_t calls) {                                       \
        for (size_t i = start; i < start + calls; i++) {                                           \
            (void)(call);                                                                          \
        }                                                                                          \
    }
#define ROW(function, label, first, second, call) {label, {first, second}, run_##function},
#define DEFINE_TABLE(name, title, first, second, FOR_EACH_ROW)                                     \
    FOR_EACH_ROW(DEFINE_RUN)                                                                       \
    static const row rows[] = {FOR_EACH_ROW(ROW)};                                                 \
    const table name = {title, {first, second}, prepare, rows, sizeof rows / sizeof *rows}

/* The row of a public function that has no published figure. */
#define PLAIN(X, name, ...) X(name, #name, 0, 0, gharial_##name(__VA_ARGS__))

#endif
