/* ChaCha20, RFC 8439. */
#include "base/bytes.h"
#include "kernels.h"

static uint32_t rotate_left32(uint32_t word, unsigned count) {
    return word << count | word >> (32 - count);
}

static void quarter_round(uint32_t x[16], size_t a, size_t b, size_t c, size_t d) {
    x[a] += x[b];
    x[d] = rotate_left32(x[d] ^ x[a], 16);
    x[c] += x[d];
    x[b] = rotate_left32(x[b] ^ x[c], 12);
    x[a] += x[b];
    x[d] = rotate_left32(x[d] ^ x[a], 8);
    x[c] += x[d];
    x[b] = rotate_left32(x[b] ^ x[c], 7);
}

static void write_block(chacha20_block out, const uint32_t input[16]) {
    uint32_t x[16];
    for (size_t i = 0; i < 16; i++) {
        x[i] = input[i];
    }
    for (unsigned round = 0; round < 20; round++) {
        size_t skew = round % 2; /* columns, then diagonals */
        for (size_t i = 0; i < 4; i++) {
            quarter_round(x, i, 4 + (i + skew) % 4, 8 + (i + 2 * skew) % 4,
                          12 + (i + 3 * skew) % 4);
        }
    }
    for (size_t i = 0; i < 16; i++) {
        store32(out + 4 * i, x[i] + input[i]);
    }
}

static void set_input(uint32_t input[16], const chacha20_key key, uint64_t low, uint64_t high) {
    static const uint8_t sigma[] = "expand 32-byte k";
    for (size_t i = 0; i < 4; i++) {
        input[i] = load32(sigma + 4 * i);
        input[4 + i] = load32(key + 4 * i);
        input[8 + i] = load32(key + 16 + 4 * i);
        input[12 + i] = (uint32_t)((i < 2 ? low : high) >> i % 2 * 32);
    }
}

void TARGET(chacha20_x2)(chacha20_block r[], const chacha20_key key, uint64_t low, uint64_t high) {
    uint32_t input[16];
    set_input(input, key, low, high);
    for (size_t i = 0; i < 2; i++, input[12]++) {
        write_block(r[i], input);
    }
}

void TARGET(chacha20_x4)(chacha20_block r[], const chacha20_key key, uint64_t low, uint64_t high) {
    TARGET(chacha20_x2)(r, key, low, high);
    TARGET(chacha20_x2)(r + 2, key, (low >> 32 << 32) | (uint32_t)(low + 2), high);
}

void TARGET(chacha20_x8)(chacha20_block r[], const chacha20_input inputs[]) {
    for (size_t i = 0; i < 8; i++) {
        uint32_t input[16];
        set_input(input, inputs[i], load64(inputs[i] + 32), load64(inputs[i] + 40));
        write_block(r[i], input);
    }
}
