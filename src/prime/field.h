/* A prime field, for code that is not worth a kernel. The file that includes this defines
 * FIELD(name) as the symbol of a kernel. A condition is 0 or 1, and may be secret. */
#ifndef GHARIAL_PRIME_FIELD_H
#define GHARIAL_PRIME_FIELD_H

#include "integer.h"
#include "kernels.h"

static const residue ZERO = {0};
static const residue ONE = {1};

/* An edwards_point by its parts: x = e/g and y = h/f. */
typedef union {
    edwards_point bytes;
    struct {
        residue e, f, g, h;
    };
} fractions;

static inline void add(residue r, const residue a, const residue b) { FIELD(add)(r, a, b); }

static inline void sub(residue r, const residue a, const residue b) { FIELD(sub)(r, a, b); }

static inline void mul(residue r, const residue a, const residue b) { FIELD(mul)(r, a, b); }

static inline void sqr(residue r, const residue a) { FIELD(sqr)(r, a); }

static inline void reduce(residue r, const residue a) { FIELD(reduce)(r, a); }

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

static inline void copy(residue r, const residue a) { integer_store(r, integer_load(a)); }

/* Only the low bits of a, of which there are more than 192. */
static inline void copy_bits(residue r, const residue a, unsigned bits) {
    integer value = integer_load(a);
    value.word[3] &= UINT64_MAX >> (256 - bits);
    integer_store(r, value);
}

static inline void choose(residue r, uint64_t condition, const residue yes, const residue no) {
    integer_store(r, integer_select(condition, integer_load(yes), integer_load(no)));
}

static inline void negate_if(residue r, uint64_t condition) {
    residue negative;
    sub(negative, ZERO, r);
    choose(r, condition, negative, r);
}

static inline uint64_t is_zero(const residue a) {
    residue least;
    reduce(least, a);
    return all_zero(least, sizeof least);
}

static inline uint64_t equal(const residue a, const residue b) {
    residue difference;
    sub(difference, a, b);
    return is_zero(difference);
}

static inline uint64_t is_odd(const residue a) {
    residue least;
    reduce(least, a);
    return least[0] & 1U;
}

static inline uint64_t is_reduced(const residue a) {
    residue least;
    reduce(least, a);
    uint64_t difference = 0;
    for (size_t i = 0; i < sizeof least; i += 8) {
        difference |= load64(least + i) ^ load64(a + i);
    }
    return word_is_zero(difference);
}

/* The smaller of a and p - a. Twice the larger passes p, and so is odd. */
static inline void absolute(residue r, const residue a) {
    residue twice;
    add(twice, a, a);
    copy(r, a);
    negate_if(r, is_odd(twice));
    reduce(r, r);
}

static inline void set_affine(fractions *r, const residue x, const residue y) {
    copy(r->e, x);
    copy(r->f, ONE);
    copy(r->g, ONE);
    copy(r->h, y);
}

/* x then y, reduced. */
static inline void normalize(uint8_t point[64], const fractions *p) {
    residue inverse, t;
    mul(t, p->f, p->g);
    invert(inverse, t);
    mul(t, p->e, p->f);
    mul(t, t, inverse);
    reduce(point, t);
    mul(t, p->h, p->g);
    mul(t, t, inverse);
    reduce(point + 32, t);
}

#endif
