/* The layouts of points on an Edwards curve, over the field of residue.h. */
#ifndef GHARIAL_EDWARDS_H
#define GHARIAL_EDWARDS_H

#include "residue.h"

typedef struct {
    integer x, y, t, z;
} extended;

/* Residue number `index` of a record. */
static inline integer part(const uint8_t *record, size_t index) {
    return integer_load(record + sizeof(residue) * index);
}

static inline void store_parts(uint8_t r[128], integer a, integer b, integer c, integer d) {
    integer_store(r, a);
    integer_store(r + 32, b);
    integer_store(r + 64, c);
    integer_store(r + 96, d);
}

static inline extended extend(const edwards_point p) {
    enum { E, F, G, H };
    return (extended){r_mul(part(p, E), part(p, F)), r_mul(part(p, G), part(p, H)),
                      r_mul(part(p, E), part(p, H)), r_mul(part(p, F), part(p, G))};
}

#endif
