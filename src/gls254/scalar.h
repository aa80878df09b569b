/* Scalars: reduction modulo the order r, and splitting by the endomorphism. Constant-time. */
#include <stdbool.h>

#include "api/bodies.h"
#include "base/integer.h"
#include "gls254_constants.h"

#ifndef GHARIAL_GLS254_SCALAR_H
#define GHARIAL_GLS254_SCALAR_H

/* A signed digit of a half, from -2^(width - 1) to 2^(width - 1) - 1, in two's complement. */
static inline uint64_t digit_of(const integer *half, unsigned width, size_t window) {
    const uint64_t *words = half->word + width * window / 64;
    size_t shift = width * window % 64;
    uint64_t bits = words[0] >> shift | words[1] << 1 << (63 - shift);
    return (bits & ((1U << width) - 1)) - (1U << (width - 1));
}

#endif

#ifndef GHARIAL_GLS254_SCALAR_FOR_TARGET
#define GHARIAL_GLS254_SCALAR_FOR_TARGET

/* k0 and k1 with k0 + k1*psi = scalar modulo r, each plus the bias, modulo 2^192. */
OWN_FRAME void TARGET(scalar_split)(integer halves[2], const uint8_t scalar[32],
                                    const integer *bias);

/* The terms of a fixed-base product from one row of the table: a pair for each of two windows. */
static inline void TARGET(look_up_base)(gls254_pair pairs[2], const integer halves[2], size_t row) {
    uint64_t digits = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
        digits |= (digit_of(&halves[i % 2], BASE_WIDTH, 2 * row + i / 2) & 0xff) << 8 * i;
    }
    TARGET(gls254_lookup_comb)(pairs, gharial_gls254_base_table[row], digits);
}

/* Returns whether the result is not 0, which is public. */
OWN_FRAME bool TARGET(scalar_draw)(uint8_t scalar[32], const uint8_t random[32]);

#endif
