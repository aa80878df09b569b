/* Products of integers of four words, in constant time. */
#ifndef GHARIAL_REF_PRODUCTS_H
#define GHARIAL_REF_PRODUCTS_H

#include "base/integer.h"

/* The low word of a*b + c + *carry, with the high word in *carry. */
static inline uint64_t multiply_add(uint64_t a, uint64_t b, uint64_t c, uint64_t *carry) {
#if defined(__SIZEOF_INT128__) && defined(__OPTIMIZE__) && !defined(__wasm__)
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

static inline integer complement(integer a) {
    return (integer){{~a.word[0], ~a.word[1], ~a.word[2], ~a.word[3]}};
}

static inline integer plus_product(integer total, integer a, integer b) {
    accumulate(total.word, WORDS, &a, &b);
    return total;
}

/* The complement of x is -x - 1. */
static inline integer minus_product(integer total, integer a, integer b) {
    return complement(plus_product(complement(total), a, b));
}

#endif
