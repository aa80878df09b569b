/* What the twins of every Edwards curve share. The arithmetic is that of the field whose kernels
 * FIELD(name) names. */
#ifndef GHARIAL_REF_FIELD_H
#define GHARIAL_REF_FIELD_H

#include "kernels.h"
#include "products.h"

#define r_add(...) FIELD(r_add)(__VA_ARGS__)
#define r_sub(...) FIELD(r_sub)(__VA_ARGS__)
#define r_mul(...) FIELD(r_mul)(__VA_ARGS__)
#define r_sqr(...) FIELD(r_sqr)(__VA_ARGS__)
#define r_reduce(...) FIELD(r_reduce)(__VA_ARGS__)
#define extend(...) FIELD(extend)(__VA_ARGS__)
#define negated_if(...) FIELD(negated_if)(__VA_ARGS__)

/* a += factor*b. Returns the word that does not fit. */
static inline uint64_t add_multiple(integer *a, uint64_t factor, integer b) {
    uint64_t carry = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < WORDS; i++) {
        a->word[i] = multiply_add(factor, b.word[i], a->word[i], &carry);
    }
    return carry;
}

typedef struct {
    integer x, y, t, z;
} extended;

/* Residue number `index` of a record. */
static inline integer part(const uint8_t *record, size_t index) {
    return integer_load(record + sizeof(residue) * index);
}

static inline void store_parts(uint8_t r[128], integer a, integer b, integer c, integer d) {
    integer_store(r, a);
    integer_store(r + 32, b);
    integer_store(r + 64, c);
    integer_store(r + 96, d);
}

#endif
