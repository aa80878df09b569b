/* What the differential fuzzer runs of GLS254. */
#include "../../ref/gf127.h"
#include "differential.h"
#include "gls254/keys.h"

static void run_kernel(uint8_t out[64], const input *in) {
    static void (*const unary[])(uint8_t *, const uint8_t *) = {
        TARGET(gf254_sqr), TARGET(gf254_inv), TARGET(gf254_half_trace)};
    static void (*const binary[])(uint8_t *, const uint8_t *, const uint8_t *) = {
        TARGET(gf254_mul), TARGET(gf254_mul_sparse), TARGET(gls254_add)};
    if (in->variant & 1) {
        unary[in->variant / 2 % 3](out, in->a);
    } else {
        binary[in->variant / 2 % 3](out, in->a, in->b);
    }
    for (size_t at = 0; at < 64; at += 16) {
        k_store(out + at, k_load(out + at));
    }
}

int TARGET(run)(uint8_t out[128], const input *in) {
    const gls254_scheme *schemes[] = {&TARGET(squared), &TARGET(squared_vartime), &TARGET(swift),
                                      &TARGET(compact)};
    const gls254_scheme *scheme = schemes[in->variant % 4];
    switch (in->operation % 16) {
    case 0:
        return TARGET(encaps)(scheme, out, out + 64, in->a, in->b);
    case 1:
        BODY(gls254_mul_base)(out, in->b);
        return TARGET(dh)(scheme, out + 64, in->a, in->b);
    case 2:
        scheme->decode(out, in->a);
        scheme->decode(out + 64, in->b);
        return BODY(gls254_add)(out, out, out + 64) + TARGET(point_check)(in->a, in->variant & 4);
    case 3:
    case 4:
        scheme->decode(out, in->a);
        return TARGET(check_and_encode)(scheme, out + 64, out, in->b);
    default:
        run_kernel(out, in);
        return 0;
    }
}
