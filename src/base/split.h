/* Splits a scalar by an endomorphism psi, where the order is e^2 + f^2 and e + f*psi is zero. It
 * runs in constant time. */
#ifndef GHARIAL_SPLIT_H
#define GHARIAL_SPLIT_H

#include "base/integer.h"
#include "base/own_frame.h"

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

/* Subtracts the nearest point of the lattice that (e, f) and (f, -e) span. Each half is plus
 * the bias, modulo 2^192. */
SPECIALISED void split(integer halves[2], integer k, const integer *bias, const lattice *basis) {
    const integer one = {{1}};
    const integer e = basis->e;
    const integer f = basis->f;
    integer c = rounded_product(k, basis->e_over_order);
    integer d = rounded_product(k, basis->f_over_order);
    halves[0] = minus_product(minus_product(plus_product(*bias, 3, k, one), 3, c, e), 3, d, f);
    halves[1] = minus_product(plus_product(*bias, 3, d, e), 3, c, f);
}

#endif
