/* 4a*G + 4b*Q for public inputs, with each of the four halves in width-w non-adjacent form. */
#include "internal.h"

enum { FIXED_WIDTH = 8, WIDTH = 5, MULTIPLES = 1 << (WIDTH - 2), DIGITS = 128 };
_Static_assert(sizeof *gharial_snowshoe_odd_multiples == sizeof(edwards_entry) << (FIXED_WIDTH - 2),
               "the table is for another width");

/* Without a branch, which would be mispredicted, and without an instruction that C lacks. */
static unsigned trailing_zeros(unsigned bits) {
    unsigned lowest = bits & (0U - bits);
    return (lowest > 0xffff) * 16U + !!(lowest & 0xff00) * 8U + !!(lowest & 0xf0f0) * 4U +
           !!(lowest & 0xcccc) * 2U + !!(lowest & 0xaaaa);
}

static unsigned bits_at(const integer *x, unsigned position) {
    const uint64_t *words = x->word + position / 64;
    return (unsigned)(words[0] >> position % 64 | words[1] << 1 << (63 - position % 64));
}

/* Odd digits of `width` bits, with zeros between them. The half is in two's complement. */
static void recode(int8_t digits[DIGITS], const integer *half, unsigned width) {
    unsigned carry = 0;
    for (unsigned position = 0; position < DIGITS;) {
        unsigned bits = bits_at(half, position) + carry;
        unsigned zeros = trailing_zeros(bits | 1U << 16);
        position += zeros;
        if (zeros < 16 && position < DIGITS) {
            unsigned window = bits >> zeros & ((1U << width) - 1);
            carry = window >> (width - 1);
            digits[position] = (int8_t)((int)window - (int)(carry << width));
            position += width;
        }
    }
}

static void recode_halves(int8_t digits[2][DIGITS], const uint8_t k[32], unsigned width) {
    integer halves[2];
    TARGET(snowshoe_split)(halves, k, 191); /* a bias above every bit that is read */
    recode(digits[0], &halves[0], width);
    recode(digits[1], &halves[1], width);
}

static void make_multiples(snowshoe_addend table[2][MULTIPLES], fractions *p) {
    fractions other;
    snowshoe_addend twice;
    TARGET(snowshoe_double)(other.bytes, p->bytes);
    TARGET(snowshoe_prepare)(twice, other.bytes);
    for (size_t i = 0; i < MULTIPLES; i++) {
        if (i > 0) {
            TARGET(snowshoe_add)(p->bytes, p->bytes, twice, 0);
        }
        TARGET(snowshoe_prepare)(table[0][i], p->bytes);
        psi(table[1][i], table[0][i]);
        mul(table[1][i] + 64, table[1][i] + 64, OVER_PSI_FACTOR); /* d*T, as d is not real */
    }
}

static size_t index_of(int digit) { return (size_t)(digit < 0 ? -digit : digit) / 2; }

int TARGET(snowshoe_simul_gen_vartime)(const uint8_t a[32], const uint8_t b[32],
                                       const uint8_t q[64], uint8_t r[64]) {
    fractions sum;
    int status =
        first_error(TARGET(snowshoe_check_scalar)(a), TARGET(snowshoe_read_term)(&sum, b, q));
    if (status != GHARIAL_OK) {
        return status;
    }
    int8_t fixed[2][DIGITS] = {{0}};
    int8_t variable[2][DIGITS] = {{0}};
    snowshoe_addend table[2][MULTIPLES];
    recode_halves(fixed, a, FIXED_WIDTH);
    recode_halves(variable, b, WIDTH);
    make_multiples(table, &sum);

    set_affine(&sum, ZERO, ONE);
    for (size_t position = DIGITS; position-- > 0;) {
        TARGET(snowshoe_double)(sum.bytes, sum.bytes);
        for (size_t half = 0; half < 2; half++) {
            int8_t digit = fixed[half][position];
            if (digit) {
                const uint8_t *entry = gharial_snowshoe_odd_multiples[half][index_of(digit)];
                TARGET(snowshoe_add_entry)(sum.bytes, sum.bytes, entry, digit < 0);
            }
            digit = variable[half][position];
            if (digit) {
                TARGET(snowshoe_add)(sum.bytes, sum.bytes, table[half][index_of(digit)], digit < 0);
            }
        }
    }
    TARGET(snowshoe_write_point)(r, &sum);
    return GHARIAL_OK;
}
