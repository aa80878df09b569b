#define VARIANT(name) TARGET(name)
#define IS_VARTIME false
#include "squared.h"

void BODY(gls254_squared_decode)(uint8_t point[64], const uint8_t in[64]) {
    TARGET(gls254_squared_decode)(point, in, in + 32);
}

const gls254_scheme TARGET(squared) = SCHEME_ROW(squared, SQUARED, 64, VARIANT(squared_encode),
                                                 BODY(gls254_squared_decode));

int BODY(gls254_squared_encode)(uint8_t out[64], const uint8_t point[64], const uint8_t *seed) {
    return TARGET(check_and_encode)(&TARGET(squared), out, point, seed);
}

#undef VARIANT
#undef IS_VARTIME
