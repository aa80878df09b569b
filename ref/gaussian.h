/* GF(p) for p = 2^127 - 1, and GF(p)[i] with its real part in the two low words of an integer.
 * A part runs from 0 to p. */
#ifndef GHARIAL_GAUSSIAN_H
#define GHARIAL_GAUSSIAN_H

#include "field.h"

typedef struct {
    uint64_t low, high;
} real;

static const uint64_t HIGH_ONES = UINT64_MAX >> 1;

static inline real m_add(real a, real b) {
    uint64_t carry = 0;
    uint64_t low = multiply_add(1, a.low, b.low, &carry);
    uint64_t high = a.high + b.high + carry;
    carry = high >> 63;
    low = multiply_add(0, 0, low, &carry);
    return (real){low, (high & HIGH_ONES) + carry};
}

static inline real m_sub(real a, real b) { return m_add(a, (real){~b.low, b.high ^ HIGH_ONES}); }

static inline real m_mul(real a, real b) {
    integer x =
        plus_product((integer){{0}}, (integer){{a.low, a.high}}, (integer){{b.low, b.high}});
    const uint64_t *w = x.word;
    return m_add((real){w[0], w[1] & HIGH_ONES},
                 (real){w[1] >> 63 | w[2] << 1, w[2] >> 63 | w[3] << 1});
}

static inline real m_reduce(real a) {
    uint64_t keep = ~mask_of(word_is_zero(~a.low | (a.high ^ HIGH_ONES)));
    return (real){a.low & keep, a.high & keep};
}

static inline real re(integer a) { return (real){a.word[0], a.word[1]}; }

static inline real im(integer a) { return (real){a.word[2], a.word[3]}; }

static inline integer joined(real a, real b) { return (integer){{a.low, a.high, b.low, b.high}}; }

static inline integer r_add(integer a, integer b) {
    return joined(m_add(re(a), re(b)), m_add(im(a), im(b)));
}

static inline integer r_sub(integer a, integer b) {
    return joined(m_sub(re(a), re(b)), m_sub(im(a), im(b)));
}

static integer r_mul(integer a, integer b) {
    return joined(m_sub(m_mul(re(a), re(b)), m_mul(im(a), im(b))),
                  m_add(m_mul(re(a), im(b)), m_mul(im(a), re(b))));
}

static inline integer r_sqr(integer a) { return r_mul(a, a); }

static inline integer r_reduce(integer a) { return joined(m_reduce(re(a)), m_reduce(im(a))); }

#endif
