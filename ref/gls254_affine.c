#include "gls254.h"

void TARGET(gls254_add)(gls254_point r, const gls254_point p, const gls254_point q) {
    point_store(r, point_add(point_load(p), point_load(q), CONSTANT_TIME));
}

void TARGET(gls254_equation)(gf254 r, const gls254_point p) {
    point q = point_load(p);
    element x2 = f_sqr(q.x);
    element left = f_mul(f_add3(f_sqr(q.lambda), q.lambda, CURVE_A), x2);
    f_store(r, f_add3(left, f_sqr(x2), f_of(CURVE_B)));
}

void TARGET(gls254_equation_each)(gf254 r[], const gls254_point p[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gls254_equation)(r[i], p[i]);
    }
}

void TARGET(gls254_resolve)(gls254_point r[], const gls254_fraction p[], const gf254 inverse[],
                            size_t count) {
    for (size_t i = 0; i < count; i++) {
        element slope = f_mul(f_sqr(f_load(p[i] + 64)), f_load(inverse[i]));
        point_store(r[i], (point){f_mul(f_load(p[i] + 32), f_load(inverse[i])),
                                  f_add(slope, f_load(p[i] + 96))});
    }
}

void TARGET(gls254_add_torsion)(gls254_twins r, const gls254_point p, const gf254 x_inverse,
                                uint64_t bit) {
    twins_store(r, add_torsion_if(bit, (twins){point_load(p), f_scale(f_load(x_inverse), SQRT_B)}));
}

void TARGET(gls254_add_torsion_each)(gls254_twins r[], const gls254_point p[],
                                     const gf254 x_inverse[], const gls254_chunk header[],
                                     size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gls254_add_torsion)(r[i], p[i], x_inverse[i], header[i][0] >> 4);
    }
}
