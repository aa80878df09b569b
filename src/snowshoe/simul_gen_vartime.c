/* 4a*G + 4b*Q for public inputs, with each of the four halves in width-w non-adjacent form. */
#include "internal.h"

_Static_assert(sizeof *gharial_snowshoe_odd_multiples == sizeof(edwards_entry)
                                                             << (FIXED_NAF_WIDTH - 2),
               "the table is for another width");

/* Of a word that has one of its bits 0 to 16 set. Each mask tests a bit of the position of the
 * lowest one, since a loop would be mispredicted. */
static unsigned TARGET(trailing_zeros)(unsigned bits) {
    unsigned lowest = bits & (0U - bits);
    return (lowest & 0x10000 ? 16U : 0U) | (lowest & 0xff00 ? 8U : 0U) |
           (lowest & 0xf0f0 ? 4U : 0U) | (lowest & 0xcccc ? 2U : 0U) | (lowest & 0xaaaa ? 1U : 0U);
}

static unsigned TARGET(bits_at)(const integer *x, unsigned position) {
    const uint64_t *words = x->word + position / 64;
    return (unsigned)(words[0] >> position % 64 | words[1] << 1 << (63 - position % 64));
}

/* Odd digits of `width` bits, with zeros between them. The half is in two's complement. */
static void TARGET(recode)(int8_t digits[HALF_BITS], const integer *half, unsigned width) {
    unsigned carry = 0;
    for (unsigned position = 0; position < HALF_BITS;) {
        unsigned bits = TARGET(bits_at)(half, position) + carry;
        unsigned zeros = TARGET(trailing_zeros)(bits | 1U << 16);
        position += zeros;
        if (zeros < 16 && position < HALF_BITS) {
            unsigned window = bits >> zeros & ((1U << width) - 1);
            carry = window >> (width - 1);
            digits[position] = (int8_t)((int)window - (int)(carry << width));
            position += width;
        }
    }
}

static void TARGET(recode_halves)(int8_t digits[2][HALF_BITS], const uint8_t k[32],
                                  unsigned width) {
    snowshoe_halves halves;
    TARGET(snowshoe_scalar_halves)(halves, k);
    for (size_t i = 0; i < 2; i++) {
        /* The signs s stand for 2s + 1 - 2^127. */
        uint64_t low = load64(halves + 16 * i);
        uint64_t high = (load64(halves + 16 * i + 8) << 1 | low >> 63) ^ UINT64_C(1) << 63;
        TARGET(recode)(digits[i], &(integer){{low << 1 | 1, high, 0 - (high >> 63)}}, width);
    }
}

static void TARGET(make_multiples)(lanes table[2][NAF_MULTIPLES], const fractions *p) {
    lanes multiples[2], twice[2];
    TARGET(snowshoe_isogeny)(multiples, p);
    for (size_t half = 0; half < 2; half++) {
        double_point(&twice[half], &multiples[half]);
        prepare(&twice[half], &twice[half]);
        for (size_t i = 0; i < NAF_MULTIPLES; i++) {
            if (i > 0) {
                add_point(&multiples[half], &multiples[half], &twice[half], 0);
            }
            prepare(&table[half][i], &multiples[half]);
        }
    }
}

static size_t TARGET(entry_of)(int digit) { return (size_t)(digit < 0 ? -digit : digit) / 2; }

int BODY(snowshoe_simul_gen_vartime)(const uint8_t a[32], const uint8_t b[32], const uint8_t q[64],
                                     uint8_t r[64]) {
    fractions point;
    int status =
        first_error(TARGET(snowshoe_check_scalar)(a), TARGET(snowshoe_read_term)(&point, b, q));
    if (status != GHARIAL_OK) {
        return status;
    }
    int8_t fixed[2][HALF_BITS] = {{0}};
    int8_t variable[2][HALF_BITS] = {{0}};
    lanes sum, table[2][NAF_MULTIPLES];
    TARGET(recode_halves)(fixed, a, FIXED_NAF_WIDTH);
    TARGET(recode_halves)(variable, b, VARIABLE_NAF_WIDTH);
    TARGET(make_multiples)(table, &point);

    set_identity(&sum);
    for (size_t position = HALF_BITS; position-- > 0;) {
        double_point(&sum, &sum);
        for (size_t half = 0; half < 2; half++) {
            int8_t digit = fixed[half][position];
            if (digit) {
                const uint8_t *entry =
                    gharial_snowshoe_odd_multiples[half][TARGET(entry_of)(digit)];
                TARGET(snowshoe_lanes_add_entry)(sum.bytes, sum.bytes, entry, digit < 0);
            }
            digit = variable[half][position];
            if (digit) {
                add_point(&sum, &sum, &table[half][TARGET(entry_of)(digit)], digit < 0);
            }
        }
    }
    TARGET(write_dual)(r, &sum);
    return GHARIAL_OK;
}
