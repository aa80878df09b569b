/* The report is Markdown, to be pasted as it is. */
#ifndef GHARIAL_BENCH_REPORT_H
#define GHARIAL_BENCH_REPORT_H

#include "columns.h"

void print_heading(void);

/* Enough to tell which core this is, since a virtual machine often has a vague brand. */
void print_cpu_name(void);

/* The records go column by column. */
void print_table(const columns *shown, const table *timed, const method *how, record records[]);

/* The row with that label, as a bar for each column. */
void print_bars(const columns *shown, const table *timed, const method *how, record records[],
                const char *label);

#endif
