#define VARIANT(name) TARGET(name##_vartime)
#define IS_VARTIME true
#include "squared.h"

static void squared_decode_vartime(uint8_t *point, const uint8_t *in) {
    gls254_point sum;
    TARGET(gls254_squared_decode_vartime)(sum, in, in + 32);
    if (!trace_of(sum)) { /* x = 0: a special case, which only a crafted string reaches */
        TARGET(gls254_squared_decode)(sum, in, in + 32);
    }
    memcpy(point, sum, sizeof sum);
}

const gls254_scheme TARGET(squared_vartime) = {SCHEME_NAME("squared"), 64, squared_encode,
                                               squared_decode_vartime};
