/* The scalars of Snowshoe, whose order q is just below 2^252. */
#include "digits.h"
#include "ref_tables.h"
#include "split.h"

enum { Q_BITS = 252 };

/* Returns whether x, which is below 2^252 + q, reaches q. Then `less` is x - q. */
static uint64_t reaches_q(integer *less, integer x) {
    *less = plus_product(x, (integer){{1}}, (integer){SNOWSHOE_ORDER_DEFICIT});
    return take_excess(less, Q_BITS);
}

void TARGET(snowshoe_scalar_is_valid)(verdict r, const integer_bytes k) {
    integer less, x = integer_load(k);
    uint64_t excess = take_excess(&x, Q_BITS);
    uint64_t is_small = word_is_zero(excess | reaches_q(&less, x));
    store64(r, is_small & ~word_is_zero(x.word[0] | x.word[1] | x.word[2] | x.word[3]));
}

/* 2^256 is 131 bits modulo q, so four folds leave no upper half. */
void TARGET(snowshoe_scalar_mul_add)(integer_bytes r, const integer_bytes x, const integer_bytes y,
                                     const integer_bytes z) {
    const integer radix = {SNOWSHOE_RADIX_MOD_ORDER};
    const integer a = integer_load(x), b = integer_load(y), c = integer_load(z);
    uint64_t wide[2 * WORDS] = {c.word[0], c.word[1], c.word[2], c.word[3]};
    accumulate(wide, 2 * WORDS, &a, &b);
    for (unsigned fold = 0; fold < 4; fold++) {
        integer upper = {{wide[4], wide[5], wide[6], wide[7]}};
        wide[4] = wide[5] = wide[6] = wide[7] = 0;
        accumulate(wide, 2 * WORDS, &upper, &radix);
    }
    integer less, sum = {{wide[0], wide[1], wide[2], wide[3]}};
    integer excess = {{take_excess(&sum, Q_BITS)}};
    sum = plus_product(sum, excess, (integer){SNOWSHOE_ORDER_DEFICIT});
    uint64_t too_large = reaches_q(&less, sum);
    integer_store(r, integer_select(too_large, less, sum));
}

/* As e is odd and f is even, taking (e, f) makes k0 odd, and taking (f, -e) makes k1 odd. */
void TARGET(snowshoe_scalar_halves)(snowshoe_halves r, const integer_bytes k) {
    static const lattice basis = LATTICE_OF(SNOWSHOE);
    integer h[2];
    split(h, integer_load(k), (integer){{0, UINT64_C(1) << 63}}, &basis);
    integer first = if_odd(~h[0].word[0]);
    integer second = if_odd(~h[1].word[0]);
    store_halved(r, minus_product(minus_product(h[0], first, basis.e), second, basis.f),
                 plus_product(minus_product(h[1], first, basis.f), second, basis.e));
}

/* The 127th sign is the digit 1 or -1, whose windows are 2 and 1. */
static unsigned two_signs(const snowshoe_halves k, unsigned half, unsigned i) {
    unsigned position = 128 * half + 2 * i;
    return i < 63 ? window_at(k, position, 2) : 1 + window_at(k, position, 1);
}

void TARGET(snowshoe_digits)(odd_digits r, const snowshoe_halves k) {
    odd_digits digits;
    for (unsigned i = 0; i < 64; i++) {
        digits[i] = odd_digit(two_signs(k, 0, i) << 2 | two_signs(k, 1, i), 4);
    }
    memcpy(r, digits, sizeof digits);
}

static unsigned signs_of_halves(const snowshoe_halves k, unsigned i) {
    return window_at(k, i, 1) << 1 | window_at(k, 128 + i, 1);
}

void TARGET(snowshoe_joint_digits)(joint_digits r, const snowshoe_halves a,
                                   const snowshoe_halves b) {
    joint_digits digits = {0};
    for (unsigned i = 0; i < 127; i++) {
        digits[i] = odd_digit(signs_of_halves(a, i) << 2 | signs_of_halves(b, i), 4);
    }
    memcpy(r, digits, sizeof digits);
}
