/* Constant-time products with the generator. */
#include "internal.h"
#include "prime/comb.h"

static void times_generator(fractions *r, const uint8_t k[32]) {
    comb(r, k, gharial_snowshoe_comb, TARGET(snowshoe_add_entry));
}

/* The comb reads 254 bits, which hold 4k. */
int TARGET(snowshoe_mul_gen)(const uint8_t k[32], uint8_t r[64], uint8_t mul4) {
    int status = TARGET(snowshoe_check_scalar)(k);
    if (status == GHARIAL_OK) {
        integer factor = {{1 + (3 & ~mask_of(word_is_zero(mul4)))}};
        uint8_t scalar[32];
        fractions product;
        integer_store(scalar, plus_product((integer){{0}}, WORDS, factor, integer_load(k)));
        times_generator(&product, scalar);
        TARGET(snowshoe_write_point)(r, &product);
    }
    return status;
}

int TARGET(snowshoe_elligator_encrypt)(const uint8_t k[32], const uint8_t *e, uint8_t c[64]) {
    fractions product, mask;
    int status =
        first_error(TARGET(snowshoe_check_scalar)(k), TARGET(snowshoe_read_projective)(&mask, e));
    if (status == GHARIAL_OK) {
        times_generator(&product, k);
        add_point(&product, &mask, 0);
        TARGET(snowshoe_write_point)(c, &product);
    }
    return status;
}
