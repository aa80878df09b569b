/* Pornin's complete formulas. docs/algorithms.md defines the coordinates. */
#ifndef GHARIAL_REF_GLS254_EXTENDED_H
#define GHARIAL_REF_GLS254_EXTENDED_H

#include "gls254.h"

#define A_PLUS_1 ((element){{1, 0}, {1, 0}})

typedef struct {
    element x, s, z, t;
} binary_extended;

static inline binary_extended extended_load(const gls254_extended in) {
    return (binary_extended){f_load(in), f_load(in + 32), f_load(in + 64), f_load(in + 96)};
}

static inline binary_extended entry_load(const gls254_entry in) {
    return (binary_extended){f_load(in), f_load(in + 32), F_ONE, f_load(in)};
}

static inline void extended_store(gls254_extended out, binary_extended p) {
    f_store(out, p.x);
    f_store(out + 32, p.s);
    f_store(out + 64, p.z);
    f_store(out + 96, p.t);
}

static inline element times_b(element a) { return f_scale(a, CURVE_B); }

static inline element times_a_plus_1(element a) { return (element){k_add(a.x0, a.x1), a.x0}; }

static inline binary_extended extended_add(binary_extended p, binary_extended q) {
    element ss = f_mul(p.s, q.s);
    element d = f_mul(f_add(p.s, p.t), f_add(q.s, q.t));
    element e = times_a_plus_1(f_mul(p.t, q.t));
    element f = f_sqr(f_mul(p.x, q.x));
    element g = f_sqr(f_mul(p.z, q.z));
    element x = f_add(d, ss);
    element z = times_b(f_add(f, g));
    element s = times_b(f_add(f_mul(g, f_add(ss, e)), f_mul(f, f_add(d, e))));
    return (binary_extended){x, s, z, f_mul(x, z)};
}

/* The addition is complete, so it doubles too. */
static inline binary_extended doubled(binary_extended p, unsigned times) {
    for (unsigned i = 0; i < times; i++) {
        p = extended_add(p, p);
    }
    return p;
}

#endif
