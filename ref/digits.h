/* Odd signed digits. The `width` bits d of a window stand for 2d - (2^width - 1). */
#ifndef GHARIAL_REF_DIGITS_H
#define GHARIAL_REF_DIGITS_H

#include "base/libc.h"
#include "kernels.h"

static inline uint8_t odd_digit(unsigned window, unsigned width) {
    unsigned negative = ~window >> (width - 1) & 1;
    return (uint8_t)((window << 1 ^ (0 - negative)) & ((1U << width) - 1));
}

static inline unsigned window_at(const uint8_t bytes[32], unsigned position, unsigned width) {
    unsigned window = 0;
    for (unsigned bit = position + width; bit-- > position;) {
        window = window << 1 | ((unsigned)bytes[bit / 8] >> bit % 8 & 1);
    }
    return window;
}

#endif
