/* Odd signed digits. The `width` bits d of a window stand for 2d - (2^width - 1). */
#include "base/integer.h"
#include "base/libc.h"
#include "kernels.h"

static uint8_t odd_digit(unsigned window, unsigned width) {
    unsigned negative = ~window >> (width - 1) & 1;
    return (uint8_t)((window << 1 ^ (0 - negative)) & ((1U << width) - 1));
}

static unsigned window_at(const uint8_t bytes[32], unsigned position, unsigned width) {
    unsigned window = 0;
    for (unsigned bit = position + width; bit-- > position;) {
        window = window << 1 | ((unsigned)bytes[bit / 8] >> bit % 8 & 1);
    }
    return window;
}

void TARGET(edwards_comb_digits)(odd_digits r, const integer_bytes k) {
    odd_digits digits = {odd_digit(16 | window_at(k, 0, 4), 5)};
    for (unsigned row = 1; row < 51; row++) {
        digits[row] = odd_digit(window_at(k, 5 * row - 1, 5), 5);
    }
    memcpy(r, digits, sizeof digits);
}

void TARGET(curve1174_digits)(odd_digits r, const integer_bytes sk) {
    odd_digits digits = {[62] = odd_digit(8 | window_at(sk, 250, 1), 4)};
    for (unsigned i = 0; i < 62; i++) {
        digits[i] = odd_digit(window_at(sk, 2 + 4 * i, 4), 4);
    }
    memcpy(r, digits, sizeof digits);
}

/* The 127th sign is the digit 1 or -1, whose windows are 2 and 1. */
static unsigned two_signs(const snowshoe_halves k, unsigned half, unsigned i) {
    unsigned position = 128 * half + 2 * i;
    return i < 63 ? window_at(k, position, 2) : 1 + window_at(k, position, 1);
}

void TARGET(snowshoe_digits)(odd_digits r, const snowshoe_halves k) {
    odd_digits digits;
    for (unsigned i = 0; i < 64; i++) {
        digits[i] = odd_digit(two_signs(k, 0, i) << 2 | two_signs(k, 1, i), 4);
    }
    memcpy(r, digits, sizeof digits);
}

static unsigned signs_of_halves(const snowshoe_halves k, unsigned i) {
    return window_at(k, i, 1) << 1 | window_at(k, 128 + i, 1);
}

void TARGET(snowshoe_joint_digits)(joint_digits r, const snowshoe_halves a,
                                   const snowshoe_halves b) {
    joint_digits digits = {0};
    for (unsigned i = 0; i < 127; i++) {
        digits[i] = odd_digit(signs_of_halves(a, i) << 2 | signs_of_halves(b, i), 4);
    }
    memcpy(r, digits, sizeof digits);
}

void TARGET(curve25519_swaps)(conditions r, const x25519_scalar k) {
    integer bits = integer_load(k);
    bits.word[0] &= ~UINT64_C(7);
    bits.word[3] = (bits.word[3] & UINT64_MAX >> 2) | UINT64_C(1) << 62;
    for (size_t i = WORDS; i-- > 0;) {
        bits.word[i] ^= bits.word[i] << 1 | (i ? bits.word[i - 1] >> 63 : 0);
    }
    integer_store(r, bits);
}
