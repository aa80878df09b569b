/* Points in and out. */
#include "base/secret.h"
#include "internal.h"

/* Returns whether neither part had bit 127 set. The kernels must not see that bit. */
static uint64_t TARGET(read_element)(gaussian r, const uint8_t in[32]) {
    integer x = integer_load(in);
    x.word[1] &= UINT64_MAX >> 1;
    x.word[3] &= UINT64_MAX >> 1;
    integer_store(r, x);
    return TARGET(same_bytes)(r, in);
}

/* y^2 - u*x^2 = z^2 + d*t^2. */
static uint64_t TARGET(is_on_snowshoe)(const gaussian x, const gaussian y, const gaussian t,
                                       const gaussian z) {
    gaussian right, term;
    sqr(right, t);
    mul(right, right, SNOWSHOE_D);
    sqr(term, z);
    add(right, right, term);
    sqr(term, x);
    mul(term, term, U);
    add(right, right, term);
    sqr(term, y);
    return equal(term, right);
}

/* Only the first failure is told. */
static int TARGET(first_failure)(uint64_t canonical, uint64_t on_curve, uint64_t large_order) {
    static const int statuses[] = {GHARIAL_ERROR_NOT_CANONICAL, GHARIAL_ERROR_NOT_ON_CURVE,
                                   GHARIAL_ERROR_SMALL_ORDER, GHARIAL_OK};
    uint8_t passed =
        (uint8_t)(canonical + (canonical & on_curve) + (canonical & on_curve & large_order));
    DECLASSIFY(passed, point_status);
    return statuses[passed];
}

static int TARGET(read_point)(fractions *r, const uint8_t p[64]) {
    gaussian x, y, t;
    uint64_t fits = TARGET(read_element)(x, p) & TARGET(read_element)(y, p + 32);
    mul(t, x, y);
    set_affine(r, x, y);
    return TARGET(first_failure)(fits & is_reduced(x) & is_reduced(y),
                                 TARGET(is_on_snowshoe)(x, y, t, ONE), is_zero(x) ^ 1);
}

int TARGET(snowshoe_read_term)(fractions *r, const uint8_t k[32], const uint8_t p[64]) {
    return first_error(TARGET(snowshoe_check_scalar)(k), TARGET(read_point)(r, p));
}

int TARGET(snowshoe_read_projective)(fractions *r, const uint8_t e[128]) {
    gaussian t, xy, tz;
    uint64_t fits = TARGET(read_element)(r->e, e) & TARGET(read_element)(r->h, e + 32) &
                    TARGET(read_element)(t, e + 64) & TARGET(read_element)(r->f, e + 96);
    copy(r->g, r->f);
    mul(xy, r->e, r->h);
    mul(tz, t, r->f);
    return TARGET(first_failure)(
        fits, ~is_zero(r->f) & equal(xy, tz) & TARGET(is_on_snowshoe)(r->e, r->h, t, r->f), 1);
}

int BODY(snowshoe_valid)(const uint8_t p[64]) {
    fractions unused;
    return TARGET(read_point)(&unused, p);
}

/* 1/z is the conjugate over the norm n, and 1/n = (n^((p - 3)/4))^4 * n. */
void TARGET(snowshoe_write_point)(uint8_t r[64], const fractions *p) {
    gaussian z, n, t;
    mul(z, p->f, p->g);
    TARGET(norm)(n, z);
    conjugate(z, z);
    mul(z, z, n);
    TARGET(real_power)(t, n);
    sqr(t, t);
    sqr(t, t);
    mul(t, t, z);
    scale_to_affine(r, p, t);
}

/* p - x is the complement of 127 bits. A part that is 0, p or above p is kept, so that one that is
 * out of range stays so. */
void BODY(snowshoe_neg)(const uint8_t p[64], uint8_t r[64]) {
    const uint64_t top = UINT64_MAX >> 1;
    integer x = integer_load(p);
    integer y = integer_load(p + 32);
    for (uint64_t *part = x.word; part < x.word + WORDS; part += 2) {
        uint64_t kept = part[1] >> 63 | word_is_zero(part[0] | part[1]) |
                        word_is_zero(~part[0] | (part[1] ^ top));
        uint64_t flip = mask_of(~kept);
        part[0] ^= flip;
        part[1] ^= flip & top;
    }
    integer_store(r, x);
    integer_store(r + 32, y);
}
