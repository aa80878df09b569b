/* Integers modulo the order q, which is just below 2^252. */
#include "base/secret.h"
#include "internal.h"

void BODY(snowshoe_mul_mod_q)(const uint8_t x[32], const uint8_t y[32], const uint8_t z[32],
                              uint8_t r[32]) {
    TARGET(snowshoe_scalar_mul_add)(r, x, y, z ? z : ZERO);
}

void BODY(snowshoe_add_mod_q)(const uint8_t x[32], const uint8_t y[32], uint8_t r[32]) {
    TARGET(snowshoe_scalar_mul_add)(r, x, ONE, y);
}

/* 251 bits are always below the order. */
void BODY(snowshoe_secret_gen)(uint8_t k[32]) { k[31] &= 7; }

void BODY(snowshoe_mod_q)(const uint8_t x[64], uint8_t r[32]) {
    integer_bytes radix;
    integer_store(radix, (integer){SNOWSHOE_RADIX});
    TARGET(snowshoe_scalar_mul_add)(r, x + 32, radix, x);
}

int TARGET(snowshoe_check_scalar)(const uint8_t k[32]) {
    verdict valid;
    TARGET(snowshoe_scalar_is_valid)(valid, k);
    DECLASSIFY(valid, scalar_is_valid);
    return valid[0] ? GHARIAL_OK : GHARIAL_ERROR_BAD_SCALAR;
}
