#include "report.h"

#include <stdio.h>
#include <string.h>

#include "gharial.h"

#if defined(__clang__)
#define COMPILER "clang " __clang_version__
#elif defined(__GNUC__)
#define COMPILER "gcc " __VERSION__
#else
#define COMPILER "unknown"
#endif

enum { LONGEST_BAR = 60 };

static void print_other_target(pace kind, const char *calls) {
    const char *target = default_target(kind);
    if (strcmp(target, default_target(PACE_USUAL)) != 0) {
        (void)printf("- Target of %s: %s\n", calls, target);
    }
}

void print_heading(void) {
    (void)printf("- Library: gharial " GHARIAL_VERSION "\n- CPU: ");
    print_cpu_name();
    (void)printf("\n- Compiler: %s\n", COMPILER);
    (void)printf("- Target: %s, with GHARIAL_TARGET unset, as in the column `default`\n",
                 default_target(PACE_USUAL));
    print_other_target(PACE_LONE, "lone calls");
    print_other_target(PACE_LADDER, "a lone X25519");
    print_other_target(PACE_WIDE, "Snowshoe's long calls");
    (void)printf("- Unit: " UNIT "\n");
}

void print_table(const columns *shown, const table *timed, const method *how, record records[]) {
    size_t published = 0;
    (void)printf("\n### %s, %s\n\n%s\n\n| %-31s |", timed->title, how->name, how->explanation,
                 "operation");
    for (; published < PUBLISHED && timed->published_on[published]; published++) {
        (void)printf(" %9s |", timed->published_on[published]);
    }
    for (size_t c = 0; c < shown->count; c++) {
        (void)printf(" %9s |", shown->at[c].name);
    }
    (void)printf("\n|---------------------------------|");
    for (size_t c = 0; c < published + shown->count; c++) {
        (void)printf("----------:|");
    }
    for (size_t i = 0; i < timed->row_count; i++) {
        (void)printf("\n| %-31s |", timed->rows[i].label);
        for (size_t p = 0; p < published; p++) {
            /* With a precision of 0, a zero prints as blanks. */
            (void)printf(" %9.0u |", timed->rows[i].published[p]);
        }
        for (size_t c = 0; c < shown->count; c++) {
            (void)printf(" %9.0f |", how->figure(&records[c * timed->row_count + i]));
        }
    }
    (void)printf("\n");
}

void print_bars(const columns *shown, const table *timed, const method *how, record records[],
                const char *label) {
    size_t i = 0;
    while (strcmp(timed->rows[i].label, label) != 0) {
        i++;
    }
    double figures[MOST_COLUMNS];
    double largest = 1;
    for (size_t c = 0; c < shown->count; c++) {
        figures[c] = how->figure(&records[c * timed->row_count + i]);
        largest = figures[c] > largest ? figures[c] : largest;
    }
    char bar[LONGEST_BAR];
    memset(bar, '#', sizeof bar);
    (void)printf("\n```\n%s, %s\n", label, how->name);
    for (size_t c = 0; c < shown->count; c++) {
        int length = (int)(LONGEST_BAR * figures[c] / largest + 0.5);
        (void)printf("%6s %9.0f %.*s\n", shown->at[c].name, figures[c], length, bar);
    }
    (void)printf("```\n");
}
