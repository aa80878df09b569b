/* The kernels on extended coordinates. */
#include "gls254_extended.h"

void TARGET(gls254_extend)(gls254_extended r, const gls254_point p) {
    element x = f_sqr(f_sqr(f_load(p)));
    element lambda = f_sqr(f_sqr(f_load(p + 32)));
    uint64_t identity = f_is_zero(x);
    element s = f_select(identity, F_ONE, f_mul(x, f_add(lambda, A_PLUS_1)));
    extended_store(r, (binary_extended){f_if(identity ^ 1, f_of(CURVE_B)), times_b(s),
                                        f_select(identity, F_ONE, x), times_b(x)});
}

/* u^4 = u, so x0 and x1 do not mix. */
static element fourth_root(element a) {
    return (element){k_frobenius(a.x0, 125), k_frobenius(a.x1, 125)};
}

void TARGET(gls254_retract)(gls254_point r, const gls254_extended p, const gf254 t_inverse) {
    binary_extended q = extended_load(p);
    element x = f_mul(times_b(f_sqr(q.z)), f_load(t_inverse));
    element lambda = f_add(f_mul(q.s, f_load(t_inverse)), A_PLUS_1);
    point_store(r, (point){fourth_root(x), fourth_root(f_if(f_is_zero(q.t) ^ 1, lambda))});
}

void TARGET(gls254_extend_each)(gls254_extended r[], const gls254_point p[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gls254_extend)(r[i], p[i]);
    }
}

void TARGET(gls254_retract_each)(gls254_point r[], const gls254_extended p[],
                                 const gf254 t_inverse[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gls254_retract)(r[i], p[i], t_inverse[i]);
    }
}

void TARGET(gls254_z_product)(gf254 r[], const gls254_extended p[], const gls254_extended q[],
                              size_t count) {
    for (size_t i = 0; i < count; i++) {
        f_store(r[i], f_mul(extended_load(p[i]).z, extended_load(q[i]).z));
    }
}

void TARGET(gls254_normalize)(gls254_entry r[], const gls254_extended p[],
                              const gls254_extended q[], const gf254 inverse[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        element over_z = f_mul(extended_load(q[i]).z, f_load(inverse[i]));
        f_store(r[i], f_mul(extended_load(p[i]).x, over_z));
        f_store(r[i] + 32, f_mul(extended_load(p[i]).s, f_sqr(over_z)));
    }
}

void TARGET(gls254_sum)(gls254_extended r, const gls254_extended p, const gls254_extended q) {
    extended_store(r, extended_add(extended_load(p), extended_load(q)));
}

void TARGET(gls254_add_extended)(gls254_extended r[], const gls254_extended p[],
                                 const gls254_extended q[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gls254_sum)(r[i], p[i], q[i]);
    }
}

void TARGET(gls254_add_entries)(gls254_extended r[], const gls254_entry p[], const gls254_entry q[],
                                size_t count) {
    for (size_t i = 0; i < count; i++) {
        extended_store(r[i], extended_add(entry_load(p[i]), entry_load(q[i])));
    }
}

void TARGET(gls254_double)(gls254_extended r[], const gls254_extended p[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        extended_store(r[i], doubled(extended_load(p[i]), 1));
    }
}

void TARGET(gls254_fold)(gls254_extended r, const gls254_extended p, const gls254_extended q) {
    extended_store(r, extended_add(doubled(extended_load(p), 1), extended_load(q)));
}

void TARGET(gls254_fold_each)(gls254_extended r[], const gls254_extended p[],
                              const gls254_extended q[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gls254_fold)(r[i], p[i], q[i]);
    }
}
