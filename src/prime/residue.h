/* field.h, and what only the integers modulo a prime have. */
#ifndef GHARIAL_PRIME_RESIDUE_H
#define GHARIAL_PRIME_RESIDUE_H

#include "prime/field.h"

/* r = 1/a, or 0 if a is 0. Returns whether a is a non-square. */
static inline uint64_t invert(residue r, const residue a) {
    residue_inverse found;
    FIELD(inv)(found, a);
    integer_store(r, integer_load(found));
    return found[sizeof(residue)];
}

/* r = a/b, reduced; 0 if b is 0. */
static inline void divide(residue r, const residue a, const residue b) {
    residue inverse;
    invert(inverse, b);
    mul(r, a, inverse);
    reduce(r, r);
}

/* Only the low bits of a, of which there are more than 192. */
static inline void copy_bits(residue r, const residue a, unsigned bits) {
    integer value = integer_load(a);
    take_excess(&value, bits);
    integer_store(r, value);
}

static inline uint64_t is_odd(const residue a) {
    residue least;
    reduce(least, a);
    return least[0] & 1U;
}

/* The smaller of a and p - a. Twice the larger passes p, and so is odd. */
static inline void absolute(residue r, const residue a) {
    residue twice;
    add(twice, a, a);
    copy(r, a);
    negate_if(r, is_odd(twice));
    reduce(r, r);
}

static inline void normalize(uint8_t point[64], const fractions *p) {
    residue inverse;
    mul(inverse, p->f, p->g);
    invert(inverse, inverse);
    scale_to_affine(point, p, inverse);
}

#endif
