/* K = GF(2)[z]/(z^127 + z^63 + 1). Every value here is fully reduced. */
#ifndef GHARIAL_REF_GF127_H
#define GHARIAL_REF_GF127_H

#include "base/bytes.h"
#include "base/own_frame.h"

typedef struct {
    uint64_t low, high;
} subfield;

#define LOW_63_BITS (UINT64_MAX >> 1)

static inline subfield k_add(subfield a, subfield b) {
    return (subfield){a.low ^ b.low, a.high ^ b.high};
}

static inline subfield k_if(uint64_t bit, subfield a) {
    uint64_t mask = mask_of(bit);
    return (subfield){a.low & mask, a.high & mask};
}

static inline uint64_t k_is_zero(subfield a) { return word_is_zero(a.low | a.high); }

/* Of 1, z, ..., z^126, only 1 has a trace. */
static inline uint64_t k_trace(subfield a) { return a.low & 1; }

/* Reduces w0 + w1*z^64 + w2*z^128 + w3*z^192, by z^128 = z^64 + z and z^127 = z^63 + 1. */
static inline subfield k_reduce(uint64_t w0, uint64_t w1, uint64_t w2, uint64_t w3) {
    w2 ^= w3 ^ w3 >> 63;
    w1 ^= w3 << 1;
    w1 ^= w2 ^ w2 >> 63;
    w0 ^= w2 << 1;
    return (subfield){w0 ^ (w1 & ~LOW_63_BITS) ^ w1 >> 63, w1 & LOW_63_BITS};
}

static inline subfield k_load(const uint8_t in[16]) {
    return k_reduce(load64(in), load64(in + 8), 0, 0);
}

static inline void k_store(uint8_t out[16], subfield a) {
    store64(out, a.low);
    store64(out + 8, a.high);
}

/* Integer products of every fourth bit: a column sums at most eight ones, so the three bits
 * above it absorb its carries. */
static inline uint64_t carryless32(uint32_t a, uint32_t b) {
    const uint64_t fourth = 0x1111111111111111;
    uint64_t product = 0;
#pragma GCC unroll 4
    for (unsigned place = 0; place < 4; place++) {
        uint64_t columns = 0;
#pragma GCC unroll 4
        for (unsigned i = 0; i < 4; i++) {
            columns ^= (a & fourth << i) * (b & fourth << (place - i) % 4);
        }
        product |= columns & fourth << place;
    }
    return product;
}

/* Karatsuba's method. The 128 bits of the result are not reduced. */
static inline subfield carryless64(uint64_t a, uint64_t b) {
    uint64_t low = carryless32((uint32_t)a, (uint32_t)b);
    uint64_t high = carryless32((uint32_t)(a >> 32), (uint32_t)(b >> 32));
    uint64_t middle = carryless32((uint32_t)(a ^ a >> 32), (uint32_t)(b ^ b >> 32)) ^ low ^ high;
    return (subfield){low ^ middle << 32, high ^ middle >> 32};
}

static OUT_OF_LINE subfield k_mul(subfield a, subfield b) {
    subfield low = carryless64(a.low, b.low);
    subfield high = carryless64(a.high, b.high);
    subfield middle = k_add(carryless64(a.low ^ a.high, b.low ^ b.high), k_add(low, high));
    return k_reduce(low.low, low.high ^ middle.low, high.low ^ middle.high, high.high);
}

/* Moves bit i to bit 2i. */
static inline uint64_t spread(uint32_t half) {
    uint64_t word = half;
    word = (word | word << 16) & 0x0000ffff0000ffff;
    word = (word | word << 8) & 0x00ff00ff00ff00ff;
    word = (word | word << 4) & 0x0f0f0f0f0f0f0f0f;
    word = (word | word << 2) & 0x3333333333333333;
    return (word | word << 1) & 0x5555555555555555;
}

static OUT_OF_LINE subfield k_sqr(subfield a) {
    return k_reduce(spread((uint32_t)a.low), spread((uint32_t)(a.low >> 32)),
                    spread((uint32_t)a.high), spread((uint32_t)(a.high >> 32)));
}

/* a^(2^times) */
static inline subfield k_frobenius(subfield a, unsigned times) {
    for (unsigned i = 0; i < times; i++) {
        a = k_sqr(a);
    }
    return a;
}

/* The s of trace 0 with s^2 + s = a + trace(a): the sum of a^(4^i), less its trace. */
static inline subfield k_half_trace(subfield a) {
    subfield sum = a;
    for (unsigned i = 0; i < 63; i++) {
        sum = k_add(k_frobenius(sum, 2), a);
    }
    sum.low ^= k_trace(sum);
    return sum;
}

/* The two costly linear maps. The _vartime kernels put tables in their place. */
typedef struct {
    subfield (*frobenius21)(subfield a);
    subfield (*half_trace)(subfield a);
} linear_maps;

static inline subfield k_frobenius21(subfield a) { return k_frobenius(a, 21); }

#define CONSTANT_TIME ((linear_maps){k_frobenius21, k_half_trace})

/* 1/a = a^(2^127 - 2), which is 0 for 0. By Itoh and Tsujii, with bn = a^(2^n - 1). */
static inline subfield k_invert(subfield a, linear_maps maps) {
    subfield b2 = k_mul(k_sqr(a), a);
    subfield b3 = k_mul(k_sqr(b2), a);
    subfield b6 = k_mul(k_frobenius(b3, 3), b3);
    subfield b7 = k_mul(k_sqr(b6), a);
    subfield b14 = k_mul(k_frobenius(b7, 7), b7);
    subfield b21 = k_mul(k_frobenius(b14, 7), b7);
    subfield b126 = b21;
    for (unsigned n = 21; n < 126; n += 21) {
        b126 = k_mul(maps.frobenius21(b126), b21);
    }
    return k_sqr(b126);
}

#endif
