#include "scalar.h"

#include "gls254_constants.h"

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

/* Subtracts the nearest point of the lattice that (e, f) and (f, -e) span. */
void TARGET(scalar_split)(integer halves[2], const uint8_t scalar[32], const integer *bias) {
    const integer one = {{1}};
    const integer e = {LATTICE_E};
    const integer f = {LATTICE_F};
    integer k = integer_load(scalar);
    integer c = rounded_product(k, (integer){E_OVER_ORDER});
    integer d = rounded_product(k, (integer){F_OVER_ORDER});
    halves[0] = minus_product(minus_product(plus_product(*bias, 3, k, one), 3, c, e), 3, d, f);
    halves[1] = minus_product(plus_product(*bias, 3, d, e), 3, c, f);
}

/* r is just above 2^253, so the top three bits are the quotient, or one too many. */
void TARGET(scalar_reduce)(uint8_t out[32], const uint8_t scalar[32]) {
    const integer order = {GROUP_ORDER};
    integer k = integer_load(scalar);
    k = minus_product(k, WORDS, (integer){{k.word[3] >> 61}}, order);
    k = plus_product(k, WORDS, (integer){{mask_of(k.word[3] >> 63) & 1}}, order);
    integer_store(out, k);
}
