/* Why a text was refused. The bindings build where there is no printf, so it is made of pieces. */
#ifndef GHARIAL_COMMON_PROBLEM_H
#define GHARIAL_COMMON_PROBLEM_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char text[192];
} problem;

typedef struct {
    char digits[sizeof "18446744073709551615"];
} numeral;

numeral in_decimal(size_t number);

/* Takes texts up to a NULL, and returns the length of what fits. */
size_t join_texts(char *joined, size_t room, const char *const texts[]);

#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Fills in the problem, and returns false. */
static inline bool refuse(problem *why, const char *const texts[]) {
    (void)join_texts(why->text, sizeof why->text, texts);
    return false;
}

#endif
