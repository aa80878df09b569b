/* Scalars: reduction modulo the order r, and splitting by the endomorphism. Constant-time. */
#ifndef GHARIAL_GLS254_SCALAR_H
#define GHARIAL_GLS254_SCALAR_H

#include "kernels.h"

enum { MOST_WINDOWS = 32 };

/* scalar = sum of (first[i] + second[i]*psi) * 2^(width * i), modulo r. */
typedef struct {
    int8_t first[MOST_WINDOWS], second[MOST_WINDOWS];
} scalar_digits;

/* Each digit is at least -2^(width - 1) and below 2^(width - 1). */
void TARGET(scalar_recode)(scalar_digits *digits, const uint8_t scalar[32], unsigned width,
                           unsigned windows);

void TARGET(scalar_reduce)(uint8_t out[32], const uint8_t scalar[32]);

#endif
