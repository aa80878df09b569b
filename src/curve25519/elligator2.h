/* The steps of Elligator 2 before and after its exponentiation, which a batch does in lanes. */
#include "internal.h"
#include "prime/status.h"

#ifndef GHARIAL_CURVE25519_ELLIGATOR2_H
#define GHARIAL_CURVE25519_ELLIGATOR2_H

/* With d = 1 + 2r^2, the candidates for u are w = -A/d and 2r^2*w, and the curve's cubic at w is
 * n/d^3. Neither n nor d is ever 0. */
typedef struct {
    residue r, twice_rr, d, n;
} u_candidates;

/* Of a batch, in the letters of `discriminant` below. */
typedef struct {
    residue a[MANY], b[MANY], z[MANY];
} discriminants;

#endif

#ifndef GHARIAL_CURVE25519_ELLIGATOR2_FOR_TARGET
#define GHARIAL_CURVE25519_ELLIGATOR2_FOR_TARGET

static inline void TARGET(find_candidates)(u_candidates *c, const uint8_t string[32]) {
    residue dd;
    copy_bits(c->r, string, R_BITS);
    sqr(c->twice_rr, c->r);
    add(c->twice_rr, c->twice_rr, c->twice_rr);
    add(c->d, c->twice_rr, ONE);
    sqr(dd, c->d);
    sqr(c->n, MONTGOMERY_A);
    mul(c->n, c->n, c->twice_rr);
    sub(c->n, c->n, dd);
    mul(c->n, c->n, MONTGOMERY_A);
}

/* u*d, for the candidate that is on the curve. */
static inline void TARGET(numerator_of_u)(residue numerator, const u_candidates *c,
                                          uint64_t first) {
    residue minus_a;
    sub(minus_a, ZERO, MONTGOMERY_A);
    mul(numerator, minus_a, c->twice_rr);
    choose(numerator, first, minus_a, numerator);
}

/* The map, given the inverse of n*d. That has the character of the cubic, and holds 1/d. */
static inline void TARGET(finish_map)(uint8_t curve[32], const u_candidates *c,
                                      const residue inverse, uint64_t square) {
    residue u;
    TARGET(numerator_of_u)(u, c, square);
    mul(u, u, c->n);
    write_product(curve, u, inverse);
}

/* For u = a/w: b/w = u + A, and z = -2ab. The two preimages are a/sqrt(z) and b/sqrt(z). */
static inline void TARGET(discriminant)(residue z, residue b, const residue a, const residue w) {
    mul(b, w, MONTGOMERY_A);
    add(b, b, a);
    mul(z, a, b);
    add(z, z, z);
    sub(z, ZERO, z);
}

/* rev, given 1/sqrt(z). */
static inline void TARGET(finish_rev)(uint8_t hidden[32], const residue a, const residue b,
                                      const residue inverse_root, uint8_t tweak) {
    residue r;
    choose(r, tweak & 1U, b, a);
    mul(r, r, inverse_root);
    absolute(hidden, r);
    hidden[31] |= tweak & R_PADDING;
}

#endif
