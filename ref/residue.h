/* Arithmetic modulo 2^PRIME_BITS - PRIME_OFFSET, on any integers below 2^256. Each curve includes
 * this once, after it has defined FIELD(name) and the next three constants. */
#include "field.h"

#define PRIME_BITS FIELD(bits)
#define PRIME_OFFSET FIELD(offset)
#define POWER_ONES FIELD(power_ones)

/* 2^256 modulo the prime, and the bits of the prime's top word. */
#define WRAP (PRIME_OFFSET << (256 - PRIME_BITS))
#define TOP_BITS (PRIME_BITS - 192)

/* a + factor*b, for a factor below 2^32. After a second carry the value is tiny. */
static inline integer FIELD(plus_multiple)(integer a, uint64_t factor, integer b) {
    uint64_t top = add_multiple(&a, factor, b);
    top = add_multiple(&a, 1, (integer){{top * WRAP}});
    a.word[0] += top * WRAP;
    return a;
}

static inline integer r_add(integer a, integer b) { return FIELD(plus_multiple)(a, 1, b); }

/* The complement of b is WRAP - 1 - b. */
static inline integer r_sub(integer a, integer b) {
    const uint64_t ones = UINT64_MAX;
    const integer one_minus_wrap = {
        {ones - PRIME_OFFSET - WRAP + 2, ones, ones, ones >> (64 - TOP_BITS)}};
    return r_add(r_add(a, complement(b)), one_minus_wrap);
}

static integer r_mul(integer a, integer b) {
    uint64_t w[2 * WORDS] = {0};
    accumulate(w, 2 * WORDS, &a, &b);
    return FIELD(plus_multiple)((integer){{w[0], w[1], w[2], w[3]}}, WRAP,
                                (integer){{w[4], w[5], w[6], w[7]}});
}

static inline integer r_sqr(integer a) { return r_mul(a, a); }

static inline integer FIELD(squared)(integer a, unsigned times) {
    for (unsigned i = 0; i < times; i++) {
        a = r_sqr(a);
    }
    return a;
}

/* a^(2^n - 1), by the bits of n. */
static inline integer FIELD(power_of_ones)(integer a, unsigned n) {
    integer power = a;
    for (unsigned bit = 7; bit-- > 0;) {
        power = r_mul(FIELD(squared)(power, n >> (bit + 1)), power);
        if (n >> bit & 1) {
            power = r_mul(r_sqr(power), a);
        }
    }
    return power;
}

static inline integer r_reduce(integer a) {
    uint64_t excess = take_excess(&a, PRIME_BITS);
    add_multiple(&a, PRIME_OFFSET, (integer){{excess}});
    integer less = a;
    add_multiple(&less, PRIME_OFFSET, (integer){{1}});
    uint64_t too_large = take_excess(&less, PRIME_BITS);
    return integer_select(too_large, less, a);
}

/* The exponent is POWER_ONES ones, from 128 to 255 of them, and then so many bits of the tail. */
static inline integer FIELD(power)(integer a, unsigned bits, unsigned tail) {
    integer power = FIELD(power_of_ones)(a, POWER_ONES);
    while (bits-- > 0) {
        power = tail >> bits & 1 ? r_mul(r_sqr(power), a) : r_sqr(power);
    }
    return power;
}

void FIELD(pow)(residue r, const residue a) {
    integer_store(r, FIELD(power)(integer_load(a), 2, 1));
}

/* a^((p - 3)/2) is the character over a. */
void FIELD(inv)(residue_inverse r, const residue a) {
    integer x = integer_load(a);
    integer t = FIELD(power)(x, PRIME_BITS - 1 - POWER_ONES, 0U - (PRIME_OFFSET + 3) / 2);
    integer character = r_reduce(r_mul(t, x));
    integer_store(r, r_mul(t, character));
    integer_store(r + sizeof(residue), (integer){{character.word[1] & 1}});
}
