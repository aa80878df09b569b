/* F = K[u]/(u^2 + u + 1). Every value here is fully reduced. */
#ifndef GHARIAL_REF_GF254_H
#define GHARIAL_REF_GF254_H

#include "gf127.h"
#include "kernels.h"

/* x0 + x1*u */
typedef struct {
    subfield x0, x1;
} element;

#define F_ONE ((element){{1, 0}, {0, 0}})
#define F_U ((element){{0, 0}, {1, 0}})

static inline element f_of(subfield x0) { return (element){x0, {0, 0}}; }

static inline element f_load(const gf254 in) { return (element){k_load(in), k_load(in + 16)}; }

static inline void f_store(gf254 out, element a) {
    k_store(out, a.x0);
    k_store(out + 16, a.x1);
}

static inline element f_add(element a, element b) {
    return (element){k_add(a.x0, b.x0), k_add(a.x1, b.x1)};
}

static inline element f_add3(element a, element b, element c) { return f_add(f_add(a, b), c); }

/* a if the bit is set, else 0. */
static inline element f_if(uint64_t bit, element a) {
    return (element){k_if(bit, a.x0), k_if(bit, a.x1)};
}

static inline element f_select(uint64_t bit, element if_set, element otherwise) {
    return f_add(otherwise, f_if(bit, f_add(if_set, otherwise)));
}

static inline uint64_t f_is_zero(element a) { return k_is_zero(a.x0) & k_is_zero(a.x1); }

/* Tr, the trace from F to GF(2). */
static inline uint64_t f_trace(element a) { return k_trace(a.x1); }

/* The bit that tells a from a + 1. */
static inline uint64_t f_sgn(element a) { return k_trace(a.x0); }

static inline element f_mul(element a, element b) {
    subfield low = k_mul(a.x0, b.x0);
    subfield high = k_mul(a.x1, b.x1);
    subfield both = k_mul(k_add(a.x0, a.x1), k_add(b.x0, b.x1));
    return (element){k_add(low, high), k_add(low, both)};
}

static inline element f_scale(element a, subfield k) {
    return (element){k_mul(a.x0, k), k_mul(a.x1, k)};
}

static inline element f_sqr(element a) { return (element){k_sqr(k_add(a.x0, a.x1)), k_sqr(a.x1)}; }

static inline element f_conjugate(element a) { return (element){k_add(a.x0, a.x1), a.x1}; }

/* The conjugate over the norm, which is 0 for 0. */
static inline element f_invert(element a, linear_maps maps) {
    subfield norm = k_add(k_mul(a.x0, a.x1), k_sqr(k_add(a.x0, a.x1)));
    return f_scale(f_conjugate(a), k_invert(norm, maps));
}

/* QS: the s with s^2 + s = c + Tr(c)*u and sgn(s) = 0. Of the two roots for s1, only one
 * leaves the equation for s0 solvable. */
static inline element f_half_trace(element c, linear_maps maps) {
    subfield s1 = maps.half_trace(c.x1);
    s1.low ^= k_trace(c.x0);
    return (element){maps.half_trace(k_add(c.x0, k_sqr(s1))), s1};
}

#endif
