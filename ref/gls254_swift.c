#include "gls254.h"

static uint64_t in_gf4(element t) {
    return word_is_zero((t.x0.low | t.x1.low) >> 1 | t.x0.high | t.x1.high);
}

/* The inverses of t1, t2 and t3 are (1 + t)*d/e, t*d/e and d/e, with e = t + t^2 = 1 + d. */
static multipliers multipliers_for(element t, element over_e) {
    element e = f_add(f_sqr(t), t);
    element over_d = f_invert(f_add(e, F_ONE), CONSTANT_TIME);
    element d_over_e = f_add(over_e, F_ONE);
    element t_plus_1 = f_add(t, F_ONE);
    return (multipliers){{f_mul(t, over_d), f_mul(t_plus_1, over_d), f_mul(e, over_d)},
                         {f_mul(t_plus_1, d_over_e), f_mul(t, d_over_e), d_over_e}};
}

void TARGET(gls254_swift_decode)(gls254_point r, const gls254_chunk first,
                                 const gls254_chunk second) {
    element t = f_select(in_gf4(chunk_parse(first)), f_of(T0), chunk_parse(first));
    element w = chunk_parse(second);
    multipliers m = multipliers_for(t, f_invert(f_add(f_sqr(t), t), CONSTANT_TIME));
    twins found = svdw(&m, c_of(w), f_invert(c_of(w), CONSTANT_TIME), CONSTANT_TIME);
    point p = add_torsion_if(f_trace(found.p.x) ^ 1, found).p;
    point_store(r, point_select(f_sgn(w), point_negate(p), p));
}

void TARGET(gls254_swift_denominator)(gf254 r[], const gls254_chunk candidate[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        element t = chunk_parse(candidate[i]);
        f_store(r[i], f_add(f_sqr(t), t));
    }
}

void TARGET(gls254_swift_slot)(gls254_slot r[], const gls254_twins p,
                               const gls254_chunk candidate[], const gf254 inverse[],
                               size_t count) {
    for (size_t i = 0; i < count; i++) {
        element t = chunk_parse(candidate[i]);
        multipliers m = multipliers_for(t, f_load(inverse[i]));
        slot_store(r[i], &m, f_load(p), f_sqr(f_load(p + 64)), chunk_spare(candidate[i], 0),
                   in_gf4(t));
    }
}
