/* Constant-time products with the generator. */
#include "internal.h"
#include "prime/comb.h"

static void TARGET(times_generator)(fractions *r, const uint8_t k[32]) {
    lanes product;
    set_identity(&product);
    TARGET(comb)(product.bytes, k, gharial_snowshoe_comb, TARGET(snowshoe_lanes_add_entry));
    TARGET(snowshoe_dual)(r, &product);
}

int BODY(snowshoe_mul_gen)(const uint8_t k[32], uint8_t r[64], uint8_t mul4) {
    int status = TARGET(snowshoe_check_scalar)(k);
    if (status == GHARIAL_OK) {
        const integer_bytes factor = {(uint8_t)(4 - 3 * word_is_zero(mul4))};
        integer_bytes scalar;
        fractions product;
        TARGET(snowshoe_scalar_mul_add)(scalar, k, factor, ZERO);
        TARGET(times_generator)(&product, scalar);
        TARGET(snowshoe_write_point)(r, &product);
    }
    return status;
}

/* p += q on Snowshoe itself, where both have odd order. With the products over one denominator,
 * x = (x1*y2 + y1*x2)/(1 + d*x1*x2*y1*y2) and y = (y1*y2 + u*x1*x2)/(1 - d*x1*x2*y1*y2). */
static void TARGET(add_fractions)(fractions *p, const fractions *q) {
    gaussian xx, yy, gg, ff, left, right;
    mul(xx, p->e, q->e);
    mul(yy, p->h, q->h);
    mul(gg, p->g, q->g);
    mul(ff, p->f, q->f);
    mul(left, p->e, p->f);
    mul(left, left, q->h);
    mul(right, p->h, p->g);
    mul(right, right, q->e);
    add(p->e, left, right);
    mul(p->e, p->e, q->f); /* which is also its g */

    mul(left, yy, gg);
    mul(right, xx, ff);
    mul(right, right, U);
    add(p->h, left, right);

    mul(left, gg, ff);
    mul(right, xx, yy);
    mul(right, right, SNOWSHOE_D);
    add(p->g, left, right);
    sub(p->f, left, right);
}

int BODY(snowshoe_elligator_encrypt)(const uint8_t k[32], const uint8_t e[128], uint8_t c[64]) {
    fractions product, mask;
    int status =
        first_error(TARGET(snowshoe_check_scalar)(k), TARGET(snowshoe_read_projective)(&mask, e));
    if (status == GHARIAL_OK) {
        TARGET(times_generator)(&product, k);
        TARGET(add_fractions)(&product, &mask);
        TARGET(snowshoe_write_point)(c, &product);
    }
    return status;
}
