/* The ways to time a row. */
#ifndef GHARIAL_BENCH_TIMING_H
#define GHARIAL_BENCH_TIMING_H

#include "rows.h"

#ifdef __x86_64__
#define UNIT "time-stamp ticks"
#else
#define UNIT "nanoseconds"
#endif

/* What the rounds so far have measured of one row in one column. It starts as zeros. */
typedef struct {
    size_t count;
    size_t items; /* in all the times together */
    uint64_t times[INPUTS];
} record;

typedef struct {
    const char *name;
    const char *explanation;
    void (*add_round)(record *measured, const row *timed, size_t inputs);
    double (*figure)(record *measured);
} method;

extern const method in_a_row, lone, per_item;

#if defined(__x86_64__) && defined(__ELF__)
#define CAN_FLUSH
extern const method cold;
#endif

#endif
