#define VARIANT(name) TARGET(name)
#define IS_VARTIME false
#include "squared.h"

static void squared_decode(uint8_t *point, const uint8_t *in) {
    TARGET(gls254_squared_decode)(point, in, in + 32);
}

const gls254_scheme TARGET(squared) = {SCHEME_NAME("squared"), 64, squared_encode, squared_decode};
