/* Constant-time products. Every bit of an odd half stands for 1 or -1. Four such bits make an odd
 * digit, which chooses a sign and one of eight sums. */
#include "internal.h"

/* Each pair is the difference and the sum of the points that its two bits weigh. The bits of an
 * index say which of the three lower signs are plus. */
static void TARGET(make_sums)(lanes sums[SUMS], const lanes first[2], const lanes second[2]) {
    for (size_t j = 0; j < 2; j++) {
        lanes term;
        prepare(&term, &second[j]);
        for (size_t subtract = 0; subtract < 2; subtract++) {
            size_t of_second = subtract ? 1 - j : 2 + j;
            for (size_t i = 0; i < 2; i++) {
                add_point(&sums[4 * i + of_second], &first[i], &term, subtract);
            }
        }
    }
    for (size_t i = 0; i < SUMS; i++) {
        prepare(&sums[i], &sums[i]);
    }
}

/* Horner's rule, with so many doublings between two digits. */
static void TARGET(walk_digits)(lanes *r, const lanes sums[SUMS], const uint8_t digits[],
                                size_t count, unsigned doublings) {
    set_identity(r);
    for (size_t i = count; i-- > 0;) {
        lanes term;
        for (unsigned j = 0; j < doublings && i < count - 1; j++) {
            double_point(r, r);
        }
        TARGET(snowshoe_lanes_scan)(&term.bytes, (const gaussian_lanes *)sums, index_of(digits[i]));
        add_point(r, r, &term, digits[i]);
    }
}

/* r = k*p, with two bits of each half at a time. */
static void TARGET(snowshoe_multiply)(lanes *r, const uint8_t k[32], const lanes p[2]) {
    snowshoe_halves halves;
    odd_digits digits;
    lanes pairs[2][2], sums[SUMS];
    TARGET(snowshoe_scalar_halves)(halves, k);
    TARGET(snowshoe_digits)(digits, halves);
    for (size_t i = 0; i < 2; i++) {
        pairs[i][0] = p[i];
        double_point(&pairs[i][1], &p[i]);
        prepare(r, &p[i]);
        add_point(&pairs[i][1], &pairs[i][1], r, 0);
    }
    TARGET(make_sums)(sums, pairs[0], pairs[1]);
    TARGET(walk_digits)(r, sums, digits, HALF_BITS / 2, 2);
}

static void TARGET(difference_and_sum)(lanes p[2]) {
    lanes term;
    prepare(&term, &p[1]);
    add_point(&p[1], &p[0], &term, 0);
    add_point(&p[0], &p[0], &term, 1);
}

/* r = a*p + b*q, with one bit of each of the four halves at a time. It spoils p and q. */
static void TARGET(multiply_both)(lanes *r, const uint8_t a[32], lanes p[2], const uint8_t b[32],
                                  lanes q[2]) {
    snowshoe_halves halves[2];
    joint_digits digits;
    lanes sums[SUMS];
    TARGET(snowshoe_scalar_halves)(halves[0], a);
    TARGET(snowshoe_scalar_halves)(halves[1], b);
    TARGET(snowshoe_joint_digits)(digits, halves[0], halves[1]);
    TARGET(difference_and_sum)(p);
    TARGET(difference_and_sum)(q);
    TARGET(make_sums)(sums, p, q);
    TARGET(walk_digits)(r, sums, digits, HALF_BITS - 1, 1);
}

/* r = the images of p, once it and k are found valid. */
static int TARGET(read_images)(lanes r[2], const uint8_t k[32], const uint8_t p[64]) {
    fractions point;
    int status = TARGET(snowshoe_read_term)(&point, k, p);
    if (status == GHARIAL_OK) {
        TARGET(snowshoe_isogeny)(r, &point);
    }
    return status;
}

/* 4a*p + 4b*q, where b and q are still to be checked. Without b, q is ignored. */
static int TARGET(finish_product)(uint8_t r[64], const uint8_t a[32], lanes p[2],
                                  const uint8_t b[32], const uint8_t q[64]) {
    lanes result, second[2];
    if (b) {
        int status = TARGET(read_images)(second, b, q);
        if (status != GHARIAL_OK) {
            return status;
        }
        TARGET(multiply_both)(&result, a, p, b, second);
    } else {
        TARGET(snowshoe_multiply)(&result, a, p);
    }
    TARGET(write_dual)(r, &result);
    return GHARIAL_OK;
}

int BODY(snowshoe_mul)(const uint8_t k[32], const uint8_t p[64], uint8_t r[64]) {
    lanes images[2];
    int status = TARGET(read_images)(images, k, p);
    return status ? status : TARGET(finish_product)(r, k, images, NULL, NULL);
}

int BODY(snowshoe_simul)(const uint8_t a[32], const uint8_t p[64], const uint8_t b[32],
                         const uint8_t q[64], uint8_t r[64]) {
    lanes images[2];
    int status = TARGET(read_images)(images, a, p);
    return status ? status : TARGET(finish_product)(r, a, images, b, q);
}

static int TARGET(subtract_mask)(lanes images[2], const uint8_t e[128]) {
    fractions point;
    int status = TARGET(snowshoe_read_projective)(&point, e);
    if (status == GHARIAL_OK) {
        lanes mask[2];
        TARGET(snowshoe_isogeny)(mask, &point);
        for (size_t i = 0; i < 2; i++) {
            prepare(&mask[i], &mask[i]);
            add_point(&images[i], &images[i], &mask[i], 1);
        }
    }
    return status;
}

int BODY(snowshoe_elligator_secret)(const uint8_t k1[32], const uint8_t c[64], const uint8_t e[128],
                                    const uint8_t k2[32], const uint8_t v[64], uint8_t r[64]) {
    lanes images[2];
    int status = k2 && !v ? GHARIAL_ERROR_NULL_ARGUMENT : TARGET(read_images)(images, k1, c);
    status = status ? status : TARGET(subtract_mask)(images, e);
    return status ? status : TARGET(finish_product)(r, k1, images, k2, v);
}
