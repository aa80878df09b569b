/* What the benchmark times: a table for each kind of curve, beside published figures. */
#ifndef GHARIAL_BENCH_ROWS_H
#define GHARIAL_BENCH_ROWS_H

#include <stddef.h>
#include <stdint.h>

enum { INPUTS = 1024, SLICE = 32 };

typedef struct {
    const char *label;
    unsigned published[2]; /* in cycles, or zeros */
    void (*run_slice)(size_t first_input);
} row;

typedef struct {
    const char *title;
    const char *published_on[2];
    void (*prepare)(size_t inputs); /* from the noise */
    const row *rows;
    size_t row_count;
} table;

extern const table gls254_table, prime_table, snowshoe_table;

extern uint8_t noise[INPUTS][64], out[2][128];

/* A list of rows has for each its function, label, two published figures, and the call for i. */
#define DEFINE_SLICE(function, label, first, second, call)                                         \
    static void time_##function(size_t start) {                                                    \
        for (size_t i = start; i < start + SLICE; i++) {                                           \
            (void)(call);                                                                          \
        }                                                                                          \
    }
#define ROW(function, label, first, second, call) {label, {first, second}, time_##function},
#define DEFINE_TABLE(name, title, first, second, FOR_EACH_ROW)                                     \
    FOR_EACH_ROW(DEFINE_SLICE)                                                                     \
    static const row rows[] = {FOR_EACH_ROW(ROW)};                                                 \
    const table name = {title, {first, second}, prepare, rows, sizeof rows / sizeof *rows}

#endif
