/* Why a text was refused. */
#ifndef GHARIAL_COMMON_PROBLEM_H
#define GHARIAL_COMMON_PROBLEM_H

#include <stdbool.h>

typedef struct {
    char text[192];
} problem;

/* On Windows, GCC takes "printf" for the system's older dialect, which MinGW replaces. */
#if defined(_WIN32) && !defined(__clang__)
#define FORMAT_AT(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#else
#define FORMAT_AT(position) __attribute__((format(printf, position, (position) + 1)))
#endif

/* Fills in the problem, and returns false. */
FORMAT_AT(2) bool refuse(problem *why, const char *format, ...);

#endif
