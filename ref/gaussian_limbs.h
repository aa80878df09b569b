/* GF(p)[i] for p = 2^127 - 1, in five signed limbs. They are held unsigned, where overflow is
 * defined, and give the very bytes of the assembly. */
#ifndef GHARIAL_GAUSSIAN_LIMBS_H
#define GHARIAL_GAUSSIAN_LIMBS_H

#include "base/bytes.h"

enum { LIMBS = 5 };

typedef struct {
    uint32_t part[2][LIMBS];
} limbs;

/* The first bit of a limb. Limb 5 would start at 2^127, which is 1. */
static inline unsigned limb_start(unsigned index) {
    static const uint8_t starts[] = {0, 26, 51, 77, 102, 127, 153, 178, 204};
    return starts[index];
}

static inline unsigned limb_width(unsigned index) {
    return limb_start(index + 1) - limb_start(index);
}

static inline uint32_t limb_mask(unsigned index) { return (UINT32_C(1) << limb_width(index)) - 1; }

static inline uint64_t sign_extended(uint32_t limb) {
    return ((uint64_t)limb ^ UINT32_C(1) << 31) - (UINT32_C(1) << 31);
}

static inline uint32_t shifted_down(uint32_t limb, unsigned count) {
    return (uint32_t)(sign_extended(limb) >> count);
}

static inline limbs l_add(limbs a, limbs b) {
    for (unsigned i = 0; i < 2 * LIMBS; i++) {
        a.part[i % 2][i / 2] += b.part[i % 2][i / 2];
    }
    return a;
}

static inline limbs l_sub(limbs a, limbs b) {
    for (unsigned i = 0; i < 2 * LIMBS; i++) {
        a.part[i % 2][i / 2] -= b.part[i % 2][i / 2];
    }
    return a;
}

static inline limbs l_select(uint64_t bit, limbs yes, limbs no) {
    uint32_t mask = (uint32_t)mask_of(bit);
    for (unsigned i = 0; i < 2 * LIMBS; i++) {
        no.part[i % 2][i / 2] ^= mask & (yes.part[i % 2][i / 2] ^ no.part[i % 2][i / 2]);
    }
    return no;
}

static inline uint64_t limb_column(const uint32_t a[LIMBS], const uint32_t b[LIMBS],
                                   unsigned index) {
    uint64_t total = 0;
#pragma GCC unroll 5
    for (unsigned i = 0; i < LIMBS; i++) {
        unsigned j = i <= index ? index - i : index + LIMBS - i;
        unsigned excess = limb_start(i) + limb_start(j) - limb_start(i + j);
        total += sign_extended(a[i]) * sign_extended(b[j]) << excess;
    }
    return total;
}

/* A column goes to its own limb and to the next two. */
static inline void add_column(uint32_t r[LIMBS], unsigned index, uint64_t total) {
    unsigned next = index + 1 < LIMBS ? index + 1 : 0;
    unsigned last = next + 1 < LIMBS ? next + 1 : 0;
    r[index] += (uint32_t)total & limb_mask(index);
    r[next] += (uint32_t)(total >> limb_width(index)) & limb_mask(next);
    r[last] += shifted_down((uint32_t)(total >> 32), limb_width(index) + limb_width(next) - 32);
}

static limbs l_mul(limbs a, limbs b) {
    limbs r = {{{0}}};
#pragma GCC unroll 5
    for (unsigned i = 0; i < LIMBS; i++) {
        add_column(r.part[0], i,
                   limb_column(a.part[0], b.part[0], i) - limb_column(a.part[1], b.part[1], i));
        add_column(r.part[1], i,
                   limb_column(a.part[0], b.part[1], i) + limb_column(a.part[1], b.part[0], i));
    }
    return r;
}

static inline limbs l_from_whole(const uint8_t x[32]) {
    limbs r;
    for (size_t part = 0; part < 2; part++) {
        uint64_t low = load64(x + 16 * part);
        uint64_t high = load64(x + 16 * part + 8);
        for (unsigned i = 0; i < LIMBS; i++) {
            r.part[part][i] = (uint32_t)low & limb_mask(i);
            low = low >> limb_width(i) | high << (64 - limb_width(i));
            high >>= limb_width(i);
        }
    }
    return r;
}

/* A carry that goes round twice began in the lowest limb, which then has room for it. */
static inline void l_to_whole(uint8_t r[32], limbs a) {
    for (size_t part = 0; part < 2; part++) {
        uint32_t *x = a.part[part];
        for (unsigned round = 0; round < 2; round++) {
            for (unsigned i = 0; i < LIMBS; i++) {
                x[i + 1 < LIMBS ? i + 1 : 0] += shifted_down(x[i], limb_width(i));
                x[i] &= limb_mask(i);
            }
        }
        uint64_t low = 0;
        uint64_t high = 0;
        for (unsigned i = LIMBS; i-- > 0;) {
            high = high << limb_width(i) | low >> (64 - limb_width(i));
            low = low << limb_width(i) | x[i];
        }
        store64(r + 16 * part, low);
        store64(r + 16 * part + 8, high);
    }
}

#endif
