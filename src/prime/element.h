/* What the fields of all the Edwards curves share. A condition is 0 or 1, and may be secret. */
#ifndef GHARIAL_PRIME_ELEMENT_H
#define GHARIAL_PRIME_ELEMENT_H

#include "base/integer.h"
#include "kernels.h"

static const residue ONE = {1};

/* An odd digit is a byte: its size is 2*index + 1, and its bit 0 says whether to subtract. */
static inline uint64_t index_of(uint8_t digit) { return digit >> 1; }

/* An edwards_point by its parts: x = e/g and y = h/f. */
typedef union {
    edwards_point bytes;
    struct {
        residue e, f, g, h;
    };
} fractions;

static inline void copy(residue r, const residue a) { integer_store(r, integer_load(a)); }

static inline void choose(residue r, uint64_t condition, const residue yes, const residue no) {
    integer_store(r, integer_select(condition, integer_load(yes), integer_load(no)));
}

/* Only the low bits of a, of which there are more than 192. */
static inline void copy_bits(residue r, const residue a, unsigned bits) {
    integer value = integer_load(a);
    take_excess(&value, bits);
    integer_store(r, value);
}

static inline void set_affine(fractions *r, const residue x, const residue y) {
    copy(r->e, x);
    copy(r->f, ONE);
    copy(r->g, ONE);
    copy(r->h, y);
}

#endif
