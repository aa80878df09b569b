/* What the benchmark times: the rows of Table 2 of "Binary Elligator Squared", then the rest. */
#ifndef GHARIAL_BENCH_ROWS_H
#define GHARIAL_BENCH_ROWS_H

#include <stddef.h>

enum { INPUTS = 1024, SLICE = 32 };

typedef struct {
    const char *label;
    unsigned paper[2]; /* its cycles on Ivy Bridge and on Haswell, or zeros */
    void (*run_slice)(size_t first_input);
} row;

extern const row rows[];
extern const size_t row_count;

/* Draws the first `count` inputs, and points the rows at the kernels of the target in use. */
void prepare_rows(size_t count);

#endif
