/* Integers modulo the order q, which is just below 2^252. */
#include "internal.h"

#include "base/secret.h"
#include "base/split.h"

/* 2^256 is 131 bits modulo q, so four folds leave no upper half. */
static void TARGET(reduce_wide)(uint8_t r[32], uint64_t wide[2 * WORDS]) {
    const integer radix = {SNOWSHOE_RADIX_MOD_ORDER};
    const integer deficit = {SNOWSHOE_ORDER_DEFICIT};
    for (unsigned fold = 0; fold < 4; fold++) {
        integer upper = {{wide[4], wide[5], wide[6], wide[7]}};
        wide[4] = wide[5] = wide[6] = wide[7] = 0;
        accumulate(wide, 2 * WORDS, &upper, &radix);
    }
    integer x = {{wide[0], wide[1], wide[2], wide[3]}};
    integer excess = {{take_excess(&x, SNOWSHOE_ORDER_BITS)}};
    x = plus_product(x, WORDS, excess, deficit);
    integer less = plus_product(x, WORDS, (integer){{1}}, deficit);
    uint64_t too_large = take_excess(&less, SNOWSHOE_ORDER_BITS);
    integer_store(r, integer_select(too_large, less, x));
}

void BODY(snowshoe_mul_mod_q)(const uint8_t x[32], const uint8_t y[32], const uint8_t z[32],
                              uint8_t r[32]) {
    integer a = integer_load(x);
    integer b = integer_load(y);
    integer c = integer_load(z ? z : ZERO);
    uint64_t wide[2 * WORDS] = {c.word[0], c.word[1], c.word[2], c.word[3]};
    accumulate(wide, 2 * WORDS, &a, &b);
    TARGET(reduce_wide)(r, wide);
}

void BODY(snowshoe_add_mod_q)(const uint8_t x[32], const uint8_t y[32], uint8_t r[32]) {
    BODY(snowshoe_mul_mod_q)(x, ONE, y, r);
}

/* 251 bits are always below the order. */
void BODY(snowshoe_secret_gen)(uint8_t k[32]) { k[31] &= 7; }

void BODY(snowshoe_mod_q)(const uint8_t x[64], uint8_t r[32]) {
    uint64_t wide[2 * WORDS];
    for (size_t i = 0; i < 2 * WORDS; i++) {
        wide[i] = load64(x + 8 * i);
    }
    TARGET(reduce_wide)(r, wide);
}

int TARGET(snowshoe_check_scalar)(const uint8_t k[32]) {
    integer x = integer_load(k);
    uint64_t excess = take_excess(&x, SNOWSHOE_ORDER_BITS);
    x = plus_product(x, WORDS, (integer){{1}}, (integer){SNOWSHOE_ORDER_DEFICIT});
    uint64_t valid = word_is_zero(excess | take_excess(&x, SNOWSHOE_ORDER_BITS)) & ~all_zero(k, 32);
    DECLASSIFY(valid, scalar_is_valid);
    return valid ? GHARIAL_OK : GHARIAL_ERROR_BAD_SCALAR;
}

/* As e is odd and f is even, adding (e, f) makes k0 odd, and adding (f, -e) makes k1 odd. */
void TARGET(snowshoe_split)(integer halves[2], const uint8_t k[32], unsigned bits) {
    static const lattice basis = LATTICE_OF(SNOWSHOE);
    integer bias = {{0}};
    bias.word[bits / 64] = UINT64_C(1) << bits % 64;
    split(halves, integer_load(k), &bias, &basis);
    integer first = {{mask_of(~halves[0].word[0]) & 1}};
    integer second = {{mask_of(~halves[1].word[0]) & 1}};
    halves[0] = plus_product(plus_product(halves[0], 3, first, basis.e), 3, second, basis.f);
    halves[1] = minus_product(plus_product(halves[1], 3, first, basis.f), 3, second, basis.e);
}
