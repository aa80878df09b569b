/* Little-endian words and constant-time masks. */
#ifndef GHARIAL_BYTES_H
#define GHARIAL_BYTES_H

#include <stddef.h>
#include <stdint.h>

static inline uint32_t load32(const uint8_t in[4]) {
    return (uint32_t)in[0] | (uint32_t)in[1] << 8 | (uint32_t)in[2] << 16 | (uint32_t)in[3] << 24;
}

static inline void store32(uint8_t out[4], uint32_t word) {
    out[0] = (uint8_t)word;
    out[1] = (uint8_t)(word >> 8);
    out[2] = (uint8_t)(word >> 16);
    out[3] = (uint8_t)(word >> 24);
}

static inline uint64_t load64(const uint8_t in[8]) {
    uint64_t word = 0;
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    __builtin_memcpy(&word, in, sizeof word);
#else
    for (size_t i = 0; i < sizeof word; i++) {
        word |= (uint64_t)in[i] << 8 * i;
    }
#endif
    return word;
}

static inline void store64(uint8_t out[8], uint64_t word) {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    __builtin_memcpy(out, &word, sizeof word);
#else
    for (size_t i = 0; i < sizeof word; i++) {
        out[i] = (uint8_t)(word >> 8 * i);
    }
#endif
}

/* All ones if bit 0 is set. The compiler must not see that a mask has only two values, or it
 * may turn the mask back into a branch. */
static inline uint64_t mask_of(uint64_t bit) {
    volatile uint64_t opaque = 1;
    return 0 - (bit & opaque);
}

/* 1 if the word is zero, else 0. */
static inline uint64_t word_is_zero(uint64_t word) { return (~word & (word - 1)) >> 63; }

#endif
