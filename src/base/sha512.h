/* SHA-512, FIPS 180-4. Lengths are public, and the caller wipes the stack. */
#include "base/bytes.h"
#include "kernels.h"
#include "sha512_constants.h"

#ifndef GHARIAL_BASE_SHA512_H
#define GHARIAL_BASE_SHA512_H

enum { SHA512_LENGTH_BYTES = 16 };

static inline uint64_t reversed_bytes(uint64_t word) {
    word = (word & 0x00ff00ff00ff00ff) << 8 | (word >> 8 & 0x00ff00ff00ff00ff);
    word = (word & 0x0000ffff0000ffff) << 16 | (word >> 16 & 0x0000ffff0000ffff);
    return word << 32 | word >> 32;
}

static inline void sha512_start(sha512_state state) {
    static const uint64_t initial[8] = SHA512_INITIAL_STATE;
    for (size_t i = 0; i < 8; i++) {
        store64(state + 8 * i, initial[i]);
    }
}

/* `tail` holds the last `length` bytes of a message of `total`, and then zeros. Those bytes and 17
 * more must fit. Returns their padded length. */
static inline size_t sha512_pad(uint8_t tail[2 * sizeof(sha512_chunk)], size_t length,
                                uint64_t total) {
    size_t end = ((length + SHA512_LENGTH_BYTES) / sizeof(sha512_chunk) + 1) * sizeof(sha512_chunk);
    tail[length] = 0x80;
    store64(tail + end - 16, reversed_bytes(total >> 61));
    store64(tail + end - 8, reversed_bytes(total << 3));
    return end;
}

/* Turns the last state into the digest. */
static inline void sha512_digest(sha512_state state) {
    for (size_t at = 0; at < sizeof(sha512_state); at += 8) {
        store64(state + at, reversed_bytes(load64(state + at)));
    }
}

#endif

#ifndef GHARIAL_BASE_SHA512_FOR_TARGET
#define GHARIAL_BASE_SHA512_FOR_TARGET

static inline void TARGET(sha512_absorb)(sha512_state state, const sha512_chunk block) {
    TARGET(sha512_compress)(state, (const sha512_state *)state, block);
}

/* Turns the state into the digest, given a tail as sha512_pad takes it. */
static inline void TARGET(sha512_finish)(sha512_state state, uint8_t tail[2 * sizeof(sha512_chunk)],
                                         size_t length, uint64_t total) {
    size_t end = sha512_pad(tail, length, total);
    for (size_t at = 0; at < end; at += sizeof(sha512_chunk)) {
        TARGET(sha512_absorb)(state, tail + at);
    }
    sha512_digest(state);
}

#endif
