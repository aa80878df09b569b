/* SUPERCOP's deterministic inputs, its randombytes and its checksum, over libsodium's ciphers. */
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "crypto_declassify.h"
#include "harness.h"

void draw(value *v) {
    static const uint8_t key[] = "generate inputs for test vectors";
    static uint8_t nonce[8];
    crypto_stream_salsa20(v->bytes, v->size, nonce, key);
    sodium_increment(nonce, sizeof nonce);
}

uint64_t number(void) {
    value drawn = {8, {0}};
    uint64_t result = 0;
    draw(&drawn);
    for (size_t i = 0; i < drawn.size; i++) {
        result |= (uint64_t)drawn.bytes[i] << 8 * i;
    }
    return result;
}

void damage(value *v) {
    uint8_t change = (uint8_t)(1 + number() % 255);
    v->bytes[number() % v->size] += change;
}

/* Each 768 bytes of ChaCha20 are the next key and then the output. */
void randombytes(unsigned char *const out, const unsigned long long length) {
    static const uint8_t nonce[8];
    static uint8_t pool[768];
    static size_t used = sizeof pool;
    for (size_t i = 0; i < length; i++) {
        if (used == sizeof pool) {
            uint8_t key[32];
            memcpy(key, pool, sizeof key);
            crypto_stream_chacha20(pool, sizeof pool, nonce, key);
            used = sizeof key;
        }
        out[i] = pool[used++];
    }
}

void crypto_declassify(const void *pointer, unsigned long long length) {
    (void)pointer;
    (void)length;
}

static uint8_t state[32];

static void update(const uint8_t block[16]) {
    uint8_t out[64];
    crypto_core_salsa20(out, block, state, NULL);
    memcpy(state, out, sizeof state);
}

void absorb(const value *v) {
    uint8_t last[16] = {0};
    size_t whole = v->size - v->size % sizeof last;
    for (size_t at = 0; at < whole; at += sizeof last) {
        update(v->bytes + at);
    }
    memcpy(last, v->bytes + whole, v->size - whole);
    last[v->size - whole] = 1;
    state[0] ^= 1;
    update(last);
}

void print_checksum(void) {
    char hex[2 * sizeof state + 1];
    (void)puts(sodium_bin2hex(hex, sizeof hex, state, sizeof state));
}
