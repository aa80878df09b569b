#include "scalar.h"

#include "base/secret.h"
#include "base/split.h"

void TARGET(scalar_split)(integer halves[2], const uint8_t scalar[32], const integer *bias) {
    static const lattice basis = LATTICE_OF(GLS254);
    split(halves, integer_load(scalar), bias, &basis);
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
