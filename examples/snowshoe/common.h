/* What Snowshoe leaves to its caller: random bytes and a hash. Here they come from libsodium.
 *
 *     cc -Iinclude examples/snowshoe/ecdh.c build/libgharial.a -lsodium -o ecdh && ./ecdh
 */
#ifndef EXAMPLE_COMMON_H
#define EXAMPLE_COMMON_H

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "snowshoe.h"

static inline void require(int status) {
    if (status != 0) {
        abort();
    }
}

static inline void start(void) { require(sodium_init() < 0 || snowshoe_init()); }

static inline void make_secret(char secret[32]) {
    randombytes_buf(secret, 32);
    snowshoe_secret_gen(secret);
}

typedef struct {
    char secret[32], point[64];
} key_pair;

static inline key_pair make_keys(void) {
    key_pair keys;
    make_secret(keys.secret);
    require(snowshoe_mul_gen(keys.secret, keys.point, 0));
    return keys;
}

/* SHA-512 of the two parts. The first has a fixed length. */
static inline void hash(char digest[64], const void *first, size_t first_length, const void *second,
                        size_t second_length) {
    crypto_hash_sha512_state state;
    crypto_hash_sha512_init(&state);
    crypto_hash_sha512_update(&state, (const unsigned char *)first, first_length);
    crypto_hash_sha512_update(&state, (const unsigned char *)second, second_length);
    crypto_hash_sha512_final(&state, (unsigned char *)digest);
}

static inline void report(const char *what, int failed, const char ours[64],
                          const char theirs[64]) {
    const char *outcome = sodium_memcmp(ours, theirs, 64) == 0 ? "keys agree" : "keys differ";
    (void)printf("%s: %s\n", what, failed ? "refused" : outcome);
}

#endif
