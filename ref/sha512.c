/* The compression function of SHA-512, FIPS 180-4. */
#include "base/bytes.h"
#include "kernels.h"
#include "sha512_constants.h"

static uint64_t rotate_right64(uint64_t word, unsigned count) {
    return word >> count | word << (64 - count);
}

void TARGET(sha512_compress)(sha512_state r, const sha512_state state[], const sha512_chunk block) {
    static const uint64_t constants[80] = SHA512_ROUND_CONSTANTS;
    enum { A, B, C, D, E, F, G, H };
    uint64_t w[16] = {0};
    uint64_t v[8];
    for (size_t i = 0; i < sizeof w; i++) {
        w[i / 8] = w[i / 8] << 8 | block[i];
    }
    for (size_t i = 0; i < 8; i++) {
        v[i] = load64(state[0] + 8 * i);
    }
    for (size_t t = 0; t < 80; t++) {
        uint64_t choice = v[G] ^ (v[E] & (v[F] ^ v[G]));
        uint64_t majority = v[B] ^ ((v[A] ^ v[B]) & (v[B] ^ v[C]));
        uint64_t t1 =
            v[H] + constants[t] + w[t % 16] + choice +
            (rotate_right64(v[E], 14) ^ rotate_right64(v[E], 18) ^ rotate_right64(v[E], 41));
        uint64_t t2 = majority + (rotate_right64(v[A], 28) ^ rotate_right64(v[A], 34) ^
                                  rotate_right64(v[A], 39));
        v[H] = v[G], v[G] = v[F], v[F] = v[E], v[E] = v[D] + t1;
        v[D] = v[C], v[C] = v[B], v[B] = v[A], v[A] = t1 + t2;

        uint64_t early = w[(t + 1) % 16];
        uint64_t late = w[(t + 14) % 16];
        w[t % 16] += (rotate_right64(early, 1) ^ rotate_right64(early, 8) ^ early >> 7) +
                     w[(t + 9) % 16] +
                     (rotate_right64(late, 19) ^ rotate_right64(late, 61) ^ late >> 6);
    }
    for (size_t i = 0; i < 8; i++) {
        store64(r + 8 * i, load64(state[0] + 8 * i) + v[i]);
    }
}

void TARGET(sha512_compress_each)(sha512_state r[], const sha512_state state[],
                                  const sha512_chunk block[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(sha512_compress)(r[i], state + i, block[i]);
    }
}
