/* Splits a scalar by an endomorphism psi, where the order is e^2 + f^2 and e + f*psi is zero. It
 * runs in constant time. */
#ifndef GHARIAL_REF_SPLIT_H
#define GHARIAL_REF_SPLIT_H

#include "base/own_frame.h"
#include "products.h"

/* The quotients have 320 fractional bits. */
typedef struct {
    integer e, f, e_over_order, f_over_order;
} lattice;

#define LATTICE_OF(curve)                                                                          \
    {                                                                                              \
        {curve##_LATTICE_E}, {curve##_LATTICE_F}, {curve##_E_OVER_ORDER}, { curve##_F_OVER_ORDER } \
    }

/* k * fraction / 2^320, rounded. */
static inline integer rounded_product(integer k, integer fraction) {
    uint64_t product[2 * WORDS] = {0};
    accumulate(product, 2 * WORDS, &k, &fraction);
    integer result = {{0}};
    uint64_t carry = product[4] >> 63;
    for (size_t i = 0; i < 3; i++) {
        result.word[i] = multiply_add(0, 0, product[5 + i], &carry);
    }
    return result;
}

/* Subtracts the nearest point of the lattice that (e, f) and (f, -e) span, and adds the bias. */
static OUT_OF_LINE void split(integer halves[2], integer k, integer bias, const lattice *basis) {
    const integer one = {{1}};
    integer c = rounded_product(k, basis->e_over_order);
    integer d = rounded_product(k, basis->f_over_order);
    halves[0] = minus_product(minus_product(plus_product(bias, k, one), c, basis->e), d, basis->f);
    halves[1] = minus_product(plus_product(bias, d, basis->e), c, basis->f);
}

/* 1 or 0, in a way that no compiler can branch on. */
static inline integer if_odd(uint64_t word) { return (integer){{mask_of(word) & 1}}; }

/* Bits 1 to 128 of each. */
static inline void store_halved(uint8_t r[32], integer first, integer second) {
    for (size_t i = 0; i < WORDS; i++) {
        const uint64_t *from = (i < 2 ? first.word : second.word) + i % 2;
        store64(r + 8 * i, from[0] >> 1 | from[1] << 63);
    }
}

#endif
