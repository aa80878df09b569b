/* Integers of four 64-bit words, in constant time. */
#ifndef GHARIAL_INTEGER_H
#define GHARIAL_INTEGER_H

#include "base/bytes.h"

enum { WORDS = 4 };

/* An integer modulo 2^256. */
typedef struct {
    uint64_t word[WORDS];
} integer;

static inline integer integer_load(const uint8_t in[32]) {
    return (integer){{load64(in), load64(in + 8), load64(in + 16), load64(in + 24)}};
}

static inline void integer_store(uint8_t out[32], integer a) {
    store64(out, a.word[0]);
    store64(out + 8, a.word[1]);
    store64(out + 16, a.word[2]);
    store64(out + 24, a.word[3]);
}

/* Leaves so many bits, of which there are more than 192, and returns the others. */
static inline uint64_t take_excess(integer *a, unsigned bits) {
    uint64_t excess = a->word[3] >> (bits - 192);
    a->word[3] ^= excess << (bits - 192);
    return excess;
}

/* By bit 0 of the condition. */
static inline integer integer_select(uint64_t condition, integer yes, integer no) {
    uint64_t mask = mask_of(condition);
#pragma GCC unroll 4
    for (size_t i = 0; i < WORDS; i++) {
        no.word[i] ^= mask & (no.word[i] ^ yes.word[i]);
    }
    return no;
}

#endif
