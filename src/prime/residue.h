/* field.h, and what only the integers modulo a prime have. */
#include "prime/field.h"

#define invert(...) FIELD(invert)(__VA_ARGS__)
#define divide(...) FIELD(divide)(__VA_ARGS__)
#define is_odd(...) FIELD(is_odd)(__VA_ARGS__)
#define absolute(...) FIELD(absolute)(__VA_ARGS__)
#define normalize(...) FIELD(normalize)(__VA_ARGS__)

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
    write_product(r, a, inverse);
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
