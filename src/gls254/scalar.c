#include "scalar.h"

#include "base/secret.h"
#include "base/split.h"

/* k0 and k1 with k0 + k1*psi = scalar modulo r, each plus the bias, modulo 2^192. */
static OWN_FRAME void TARGET(scalar_split)(integer halves[2], const uint8_t scalar[32],
                                           const integer *bias) {
    static const lattice basis = LATTICE_OF(GLS254);
    split(halves, integer_load(scalar), bias, &basis);
}

void TARGET(scalar_halves)(gls254_halves r, const uint8_t scalar[32]) {
    integer halves[2];
    TARGET(scalar_split)(halves, scalar, &(const integer){GLS254_WINDOW_BIAS});
    for (size_t word = 0; word < 4; word++) {
        store64(r + 8 * word, halves[word / 2].word[word % 2]);
    }
}

/* A = k0 - k1 and B = k0 + k1. If they are even, adding (e, f) to the halves makes them odd, and
 * leaves them below 2^128 in size. The bits of an odd A are those of (A + 2^128)/2, rounded down.
 */
void TARGET(scalar_signs)(gls254_signs r, const uint8_t scalar[32]) {
    const integer one = {{1}};
    integer k[2];
    TARGET(scalar_split)(k, scalar, &(const integer){{0}});
    const integer is_even = {{mask_of(~(k[0].word[0] ^ k[1].word[0]) & 1) & 1}};
    k[0] = plus_product(k[0], 3, is_even, (integer){GLS254_LATTICE_E});
    k[1] = plus_product(k[1], 3, is_even, (integer){GLS254_LATTICE_F});
    k[0].word[2] += 1;
    const integer odd[2] = {minus_product(k[0], 3, one, k[1]), plus_product(k[0], 3, one, k[1])};
    for (size_t word = 0; word < 4; word++) {
        const uint64_t *from = odd[word / 2].word + word % 2;
        store64(r + 8 * word, from[0] >> 1 | from[1] << 63);
    }
}

/* r is just above 2^253, so the top three bits are the quotient, or one too many. */
bool TARGET(scalar_draw)(uint8_t scalar[32], const uint8_t random[32]) {
    const integer order = {GLS254_GROUP_ORDER};
    integer k = integer_load(random);
    k = minus_product(k, WORDS, (integer){{k.word[3] >> 61}}, order);
    k = plus_product(k, WORDS, (integer){{mask_of(k.word[3] >> 63) & 1}}, order);
    integer_store(scalar, k);
    uint64_t zero = all_zero(scalar, 32);
    DECLASSIFY(zero, drawn_scalar_is_zero);
    return !zero;
}
