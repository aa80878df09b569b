/* Constant-time products. Every bit of an odd half stands for 1 or -1. Two such bits choose a sign
 * and one of a pair of points, so four choose a sign and one of eight sums. */
#include "internal.h"
#include "prime/digits.h"

enum { SUMS = 8, HALF_BITS = 128 };

/* The difference and the sum of the points that its two bits weigh. */
typedef fractions pair[2];

static void make_sums(snowshoe_addend sums[SUMS], const pair first, const pair second) {
    for (size_t j = 0; j < 2; j++) {
        snowshoe_addend term;
        TARGET(snowshoe_prepare)(term, second[j].bytes);
        for (size_t i = 0; i < 4; i++) {
            fractions sum;
            TARGET(snowshoe_add)(sum.bytes, first[i % 2].bytes, term, i / 2);
            TARGET(snowshoe_prepare)(sums[i % 2 + 2 * j + 4 * (i / 2)], sum.bytes);
        }
    }
}

static inline void add_digits(fractions *r, snowshoe_addend sums[SUMS], odd_digit a, odd_digit b) {
    snowshoe_addend term;
    uint64_t index = a.index | b.index << 1 | (a.negative ^ b.negative) << 2;
    TARGET(edwards_scan_extended)(&term, (const snowshoe_addend *)sums, index);
    TARGET(snowshoe_add)(r->bytes, r->bytes, term, a.negative);
}

/* p = k*p, with two bits of each half at a time. */
static void multiply(fractions *p, const uint8_t k[32]) {
    integer halves[2];
    snowshoe_addend sums[SUMS];
    pair plain = {*p};
    pair images;
    TARGET(snowshoe_split)(halves, k, HALF_BITS);
    TARGET(snowshoe_double)(plain[1].bytes, p->bytes);
    TARGET(snowshoe_prepare)(sums[0], p->bytes);
    TARGET(snowshoe_add)(plain[1].bytes, plain[1].bytes, sums[0], 0);
    psi(images[0].bytes, plain[0].bytes);
    psi(images[1].bytes, plain[1].bytes);
    make_sums(sums, plain, images);

    set_affine(p, ZERO, ONE);
    for (unsigned bit = HALF_BITS; bit > 0; bit -= 2) {
        if (bit < HALF_BITS) {
            quadruple(p);
        }
        add_digits(p, sums, odd_digit_at(&halves[0], bit - 1, 2),
                   odd_digit_at(&halves[1], bit - 1, 2));
    }
}

static void pair_with_image(pair r, const fractions *p) {
    fractions image;
    snowshoe_addend term;
    psi(image.bytes, p->bytes);
    TARGET(snowshoe_prepare)(term, image.bytes);
    TARGET(snowshoe_add)(r[0].bytes, p->bytes, term, 1);
    TARGET(snowshoe_add)(r[1].bytes, p->bytes, term, 0);
}

static inline odd_digit joint_digit(const integer halves[2], unsigned bit) {
    uint64_t high = halves[0].word[bit / 64] >> bit % 64;
    uint64_t low = halves[1].word[bit / 64] >> bit % 64;
    return odd_digit_of(high << 1 | (low & 1), 2);
}

/* p = a*p + b*q, with one bit of each of the four halves at a time. */
static void multiply_both(fractions *p, const uint8_t a[32], const fractions *q,
                          const uint8_t b[32]) {
    enum { BITS = HALF_BITS - 1 };
    integer halves[2][2];
    snowshoe_addend sums[SUMS];
    pair pairs[2];
    TARGET(snowshoe_split)(halves[0], a, BITS);
    TARGET(snowshoe_split)(halves[1], b, BITS);
    pair_with_image(pairs[0], p);
    pair_with_image(pairs[1], q);
    make_sums(sums, pairs[0], pairs[1]);

    set_affine(p, ZERO, ONE);
    for (unsigned bit = BITS; bit > 0; bit--) {
        if (bit < BITS) {
            TARGET(snowshoe_double)(p->bytes, p->bytes);
        }
        add_digits(p, sums, joint_digit(halves[0], bit), joint_digit(halves[1], bit));
    }
}

/* a*p + 4b*q, where b and q are still to be checked. Without b, q is ignored. */
static int finish(uint8_t r[64], const uint8_t a[32], fractions *p, const uint8_t b[32],
                  const uint8_t q[64]) {
    if (b) {
        fractions second;
        int status = TARGET(snowshoe_read_term)(&second, b, q);
        if (status != GHARIAL_OK) {
            return status;
        }
        multiply_both(p, a, &second, b);
    } else {
        multiply(p, a);
    }
    TARGET(snowshoe_write_point)(r, p);
    return GHARIAL_OK;
}

int TARGET(snowshoe_mul)(const uint8_t k[32], const uint8_t *p, uint8_t r[64]) {
    fractions point;
    int status = TARGET(snowshoe_read_term)(&point, k, p);
    return status ? status : finish(r, k, &point, NULL, NULL);
}

int TARGET(snowshoe_simul)(const uint8_t a[32], const uint8_t p[64], const uint8_t b[32],
                           const uint8_t q[64], uint8_t r[64]) {
    fractions point;
    int status = b ? TARGET(snowshoe_read_term)(&point, a, p) : GHARIAL_ERROR_NULL_ARGUMENT;
    return status ? status : finish(r, a, &point, b, q);
}

int TARGET(snowshoe_elligator_secret)(const uint8_t k1[32], const uint8_t c[64],
                                      const uint8_t e[128], const uint8_t k2[32],
                                      const uint8_t v[64], uint8_t r[64]) {
    fractions point, mask;
    int status = first_error(TARGET(snowshoe_read_term)(&point, k1, c),
                             TARGET(snowshoe_read_projective)(&mask, e));
    if (status != GHARIAL_OK) {
        return status;
    }
    quadruple(&mask);
    add_point(&point, &mask, 1);
    return finish(r, k1, &point, k2, v);
}
