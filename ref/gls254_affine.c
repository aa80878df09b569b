#include "gls254.h"

void TARGET(gls254_add)(gls254_point r, const gls254_point p, const gls254_point q) {
    point_store(r, point_add(point_load(p), point_load(q), CONSTANT_TIME));
}

void TARGET(gls254_residue)(gf254 r, const gls254_point p) {
    point q = point_load(p);
    element x2 = f_sqr(q.x);
    element left = f_mul(f_add3(f_sqr(q.lambda), q.lambda, CURVE_A), x2);
    f_store(r, f_add3(left, f_sqr(x2), f_of(CURVE_B)));
}

void TARGET(gls254_add_torsion)(gls254_twins r, const gls254_point p, const gf254 x_inverse,
                                uint64_t bit) {
    twins sum = add_torsion_if(bit, (twins){point_load(p), f_scale(f_load(x_inverse), SQRT_B)});
    point_store(r, sum.p);
    f_store(r + 64, sum.twin_x);
}
