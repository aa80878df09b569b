#define VARIANT(name) TARGET(name##_vartime)
#define IS_VARTIME true
#include "squared.h"

void BODY(gls254_squared_decode_vartime)(uint8_t point[64], const uint8_t in[64]) {
    gls254_point sum;
    TARGET(gls254_squared_decode_vartime)(sum, in, in + 32);
    if (!trace_of(sum)) { /* x = 0: a special case, which only a crafted string reaches */
        TARGET(gls254_squared_decode)(sum, in, in + 32);
    }
    memcpy(point, sum, sizeof sum);
}

const gls254_scheme TARGET(squared_vartime) = SCHEME_ROW(squared, SQUARED, 64,
                                                         VARIANT(squared_encode),
                                                         BODY(gls254_squared_decode_vartime));

int BODY(gls254_squared_encode_vartime)(uint8_t out[64], const uint8_t point[64],
                                        const uint8_t *seed) {
    return TARGET(check_and_encode)(&TARGET(squared_vartime), out, point, seed);
}

#undef VARIANT
#undef IS_VARTIME
