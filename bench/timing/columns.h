/* The columns of a table. The library picks its target once in a process, so only children call it.
 */
#ifndef GHARIAL_BENCH_COLUMNS_H
#define GHARIAL_BENCH_COLUMNS_H

#include <stddef.h>

#include "dispatch.h"
#include "timing.h"

enum { MOST_COLUMNS = 16 };

typedef struct {
    const char *name;
    const char *target; /* or NULL, for the library's own choice */
    size_t batch_size;
} column;

typedef struct {
    size_t count;
    column at[MOST_COLUMNS];
} columns;

/* Each target that this CPU can run, then the library's own choice. */
columns target_columns(void);

/* The single call, then each size of batch. */
columns batch_columns(void);

const char *default_target(pace kind);

/* Adds a round to the record of each row. The records must be in shared memory. */
void measure_column(const column *which, const table *timed, const method *how, record records[]);

#endif
