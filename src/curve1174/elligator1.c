/* Elligator 1, in the letters of docs/formats.md. */
#include "internal.h"
#include "prime/status.h"

/* y = (r*X - (1 + X)^2)/(r*X + (1 + X)^2) for X = n/m, as a fraction. */
static void TARGET(y_of)(residue numerator, residue denominator, const residue n, const residue m) {
    residue linear, square;
    mul(linear, n, m);
    mul(linear, linear, ELLIGATOR_R);
    add(square, n, m);
    sqr(square, square);
    sub(numerator, linear, square);
    add(denominator, linear, square);
    /* It can vanish, but only for the sign of X that is not taken. */
    choose(denominator, is_zero(denominator), ONE, denominator);
}

/* One exponentiation gives the character of v, 1/Y, and the inverse of both denominators of y.
 * With u = n/m, w = (u^2 + 1/c^2)*m^2 and d their product, it is that of z = v*(w*m^4*d^2)^2. */
void BODY(curve1174_string_to_point)(uint8_t point[64], const uint8_t string[32]) {
    residue n, minus_n, m, mm, w, z, d, t, s, inverse, x, numerator[2], denominator[2];
    copy_bits(t, string, T_BITS);
    sub(n, ONE, t);
    sub(minus_n, t, ONE);
    add(m, ONE, t);
    TARGET(y_of)(numerator[0], denominator[0], n, m);
    TARGET(y_of)(numerator[1], denominator[1], minus_n, m);
    mul(d, denominator[0], denominator[1]);

    sqr(t, n);
    sqr(mm, m);
    mul(w, mm, OVER_C_SQUARED);
    add(w, w, t);
    mul(z, mm, C_SQUARED);
    add(z, z, t);
    mul(z, z, n);
    mul(z, z, w); /* v*m^5 */
    mul(t, w, m);
    mul(t, t, d); /* w*m*d */
    mul(x, t, m);
    mul(x, x, d); /* w*m^2*d^2 */
    mul(z, z, t);
    mul(t, z, x); /* z/d */
    mul(z, t, d);
    FIELD(pow)(s, z);
    sqr(inverse, s);
    mul(z, z, inverse); /* the character */
    mul(inverse, inverse, z);
    uint64_t negative = is_odd(z) ^ 1;

    choose(n, negative, minus_n, n);
    add(m, m, n);
    mul(m, m, n);
    mul(x, x, X_SCALE);
    mul(x, x, m);
    mul(x, x, s);
    reduce(point, x);

    choose(numerator[0], negative, numerator[1], numerator[0]);
    choose(d, negative, denominator[0], denominator[1]);
    mul(t, t, numerator[0]);
    mul(t, t, d);
    mul(t, t, inverse);
    choose(t, is_zero(n), ONE, t);
    reduce(point + 32, t);
}

/* X = numerator/denominator, if the point is in the image. With b = 2(y + 1) and a = b*n, the
 * root of n^2 - 1 is that of (a^2 - b^2)*b^2, over b^2. */
static uint64_t TARGET(find_x)(residue numerator, residue denominator, const fractions *p) {
    residue a, b, radicand, t;
    add(b, p->h, p->f);
    add(b, b, b);
    sub(a, p->h, p->f);
    mul(a, a, ELLIGATOR_R);
    add(a, a, b);
    sqr(denominator, b);
    sqr(radicand, a);
    sub(radicand, radicand, denominator);
    mul(radicand, radicand, denominator);
    FIELD(pow)(numerator, radicand);
    mul(numerator, numerator, radicand);
    sqr(t, numerator);
    uint64_t in_image = equal(t, radicand) & ~is_zero(b);
    mul(t, a, b);
    sub(numerator, numerator, t);

    /* Of the two points with n = -1, only that of t = 0. */
    add(a, a, b);
    mul(t, p->g, X_OF_ZERO);
    return in_image & (~is_zero(a) | equal(t, p->e));
}

/* With X = n/m and e = m^2 - n^2, t = (m - z*n)^2/e. The character z and 1/e come from one
 * inversion. If e is 0, the point is that of t = 0, or it is the identity. */
int TARGET(curve1174_hide)(uint8_t string[32], const fractions *p, uint8_t tweak) {
    residue n, m, nn, e, h, t, inverse;
    int status = image_status(TARGET(find_x)(n, m, p));
    if (status != GHARIAL_OK) {
        return status;
    }
    sqr(nn, n);
    sqr(e, m);
    mul(h, e, OVER_C_SQUARED);
    add(h, h, nn);
    sub(e, e, nn);
    add(t, m, n);
    mul(t, t, n);
    mul(h, h, t);
    mul(t, p->e, p->g);
    mul(t, t, X_SCALE);
    mul(t, t, e);
    mul(h, h, t);
    mul(t, h, e);
    negate_if(n, invert(inverse, t));
    sub(t, m, n);
    sqr(t, t);
    mul(t, t, h);
    mul(t, t, inverse);
    choose(t, is_zero(p->e), ONE, t);
    absolute(string, t);
    string[31] |= tweak & T_PADDING;
    return GHARIAL_OK;
}

static uint64_t TARGET(is_on_curve1174)(const residue x, const residue y) {
    residue xx, yy, right;
    sqr(xx, x);
    sqr(yy, y);
    mul(right, xx, yy);
    mul(right, right, CURVE1174_D);
    add(right, right, ONE);
    add(xx, xx, yy);
    return equal(xx, right);
}

int BODY(curve1174_point_to_string)(uint8_t string[32], const uint8_t point[64], uint8_t tweak) {
    const uint8_t *x = point;
    const uint8_t *y = point + 32;
    int status = point_status(is_reduced(x) & is_reduced(y), TARGET(is_on_curve1174)(x, y));
    if (status != GHARIAL_OK) {
        return status;
    }
    fractions p;
    set_affine(&p, x, y);
    return TARGET(curve1174_hide)(string, &p, tweak);
}
