#include "scalar.h"

#include "bytes.h"
#include "gls254_constants.h"

enum { WORDS = 4 };

/* The low word of a*b + c + *carry, with the high word in *carry. */
static inline uint64_t multiply_add(uint64_t a, uint64_t b, uint64_t c, uint64_t *carry) {
#if defined(__SIZEOF_INT128__) && defined(__OPTIMIZE__)
    __extension__ unsigned __int128 total = (unsigned __int128)a * b + c + *carry;
    *carry = (uint64_t)(total >> 64);
    return (uint64_t)total;
#else
    const uint64_t half = UINT32_MAX;
    uint64_t low = (a & half) * (b & half) + (c & half) + (*carry & half);
    uint64_t left = (a >> 32) * (b & half) + (c >> 32) + (low >> 32);
    uint64_t right = (a & half) * (b >> 32) + (*carry >> 32) + (left & half);
    *carry = (a >> 32) * (b >> 32) + (left >> 32) + (right >> 32);
    return right << 32 | (low & half);
#endif
}

/* total += a*b, modulo 2^(64 * words). */
static inline void accumulate(uint64_t *total, size_t words, const integer *a, const integer *b) {
#pragma GCC unroll 4
    for (size_t i = 0; i < WORDS; i++) {
        uint64_t carry = 0;
#pragma GCC unroll 4
        for (size_t j = 0; j < WORDS; j++) {
            if (i + j < words) {
                total[i + j] = multiply_add(a->word[i], b->word[j], total[i + j], &carry);
            }
        }
        if (i + WORDS < words) {
            total[i + WORDS] = carry; /* so the upper half of a long total must start at 0 */
        }
    }
}

static integer complement(integer a) {
    return (integer){{~a.word[0], ~a.word[1], ~a.word[2], ~a.word[3]}};
}

static inline integer plus_product(integer total, size_t words, integer a, integer b) {
    accumulate(total.word, words, &a, &b);
    return total;
}

/* The complement of x is -x - 1. */
static inline integer minus_product(integer total, size_t words, integer a, integer b) {
    return complement(plus_product(complement(total), words, a, b));
}

static integer integer_load(const uint8_t in[32]) {
    return (integer){{load64(in), load64(in + 8), load64(in + 16), load64(in + 24)}};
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
    for (size_t i = 0; i < WORDS; i++) {
        store64(out + 8 * i, k.word[i]);
    }
}
