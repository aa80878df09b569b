/* The _vartime kernels: the same formulas, with tables that the operands index. */
#include "gls254.h"

typedef subfield nibble_table[32][16];

static subfield look_up_vartime(const nibble_table table, subfield a) {
    subfield sum = {0, 0};
    for (unsigned i = 0; i < 16; i++) {
        sum = k_add(sum, table[i][a.low >> 4 * i & 15]);
        sum = k_add(sum, table[16 + i][a.high >> 4 * i & 15]);
    }
    return sum;
}

static subfield frobenius21_vartime(subfield a) {
    static const nibble_table table = FROBENIUS21_TABLE;
    return look_up_vartime(table, a);
}

static subfield half_trace_vartime(subfield a) {
    static const nibble_table table = HALF_TRACE_TABLE;
    return look_up_vartime(table, a);
}

#define BY_TABLES ((linear_maps){frobenius21_vartime, half_trace_vartime})

void TARGET(gf254_inv_vartime)(gf254 r, const gf254 a) {
    f_store(r, f_invert(f_load(a), BY_TABLES));
}

void TARGET(gf254_half_trace_vartime)(gf254 r, const gf254 a) {
    f_store(r, f_half_trace(f_load(a), BY_TABLES));
}

void TARGET(gf254_inv_batch_vartime)(gf254 r[], const gf254 a[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(gf254_inv_vartime)(r[i], a[i]);
    }
}

void TARGET(gls254_add_vartime)(gls254_point r, const gls254_point p, const gls254_point q) {
    point_store(r, point_add(point_load(p), point_load(q), BY_TABLES));
}

void TARGET(gls254_squared_decode_vartime)(gls254_point r, const gls254_chunk v1,
                                           const gls254_chunk v2) {
    point p[2];
    summands(p, v1, v2, BY_TABLES);
    point_store(r, point_add(p[0], p[1], BY_TABLES));
}
