#include "gls254.h"

void TARGET(gls254_swift_decode)(gls254_point r, const gls254_chunk first,
                                 const gls254_chunk second) {
    element w = chunk_parse(second);
    multipliers m = swift_multipliers(first);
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
        element over_t =
            slot_at(&m, f_load(p), f_sqr(f_load(p + 64)), chunk_spare(candidate[i], 0));
        slot_store(r[i], f_load(p), over_t, in_gf4(t));
    }
}
