/* Elligator 2 and a 2-isogeny, in the letters of docs/snowshoe.md. It takes no inversion. */
#include "base/secret.h"
#include "internal.h"

static uint64_t TARGET(is_minus_one)(const gaussian a) {
    gaussian sum;
    add(sum, a, ONE);
    return is_zero(sum);
}

/* r = a^((p - 3)/4) for a real a. Returns whether a is a non-square in GF(p). */
static uint64_t TARGET(power_and_character)(gaussian r, const gaussian a) {
    gaussian character;
    TARGET(real_power)(r, a);
    sqr(character, r);
    mul(character, character, a);
    return TARGET(is_minus_one)(character);
}

/* With t the real part of w plus a root of its norm, (t + Im(w)*i)^2 = 2t*w. */
static void TARGET(root_from_norm)(gaussian r, const gaussian w, const gaussian root_of_norm) {
    gaussian t, other, factor;
    add(r, w, root_of_norm);
    sub(other, w, root_of_norm);
    real_part(t, r);
    choose(r, is_zero(t), other, r);
    real_part(t, r);
    add(t, t, t);
    uint64_t negative = TARGET(power_and_character)(factor, t);
    mul(other, factor, IMAGINARY_UNIT);
    choose(factor, negative, other, factor);
    mul(r, r, factor);
}

/* For s = n/m: h = (s + u)(s - 109u)*m^2, and the root of g(s)*m^4 = n*h*m. The second candidate
 * for s has the same h, and u*r^2 times the n of the first. */
static void TARGET(find_s)(gaussian n, gaussian m, gaussian h, gaussian root, const gaussian r) {
    gaussian urr, t, w, root_of_norm;
    sqr(urr, r);
    mul(urr, urr, U);
    add(m, urr, ONE);
    mul(t, m, U);
    add(h, U_108, t);
    mul(t, m, SNOWSHOE_D);
    sub(t, U_108, t);
    mul(h, h, t);
    mul(w, h, m);
    mul(t, w, U_108);
    TARGET(norm)(t, t);
    uint64_t second = TARGET(power_and_character)(root_of_norm, t);
    mul(root_of_norm, root_of_norm, t);

    mul(t, urr, U_108);
    choose(n, second, t, U_108);
    TARGET(norm)(t, r);
    mul(t, t, SQRT_MINUS_5);
    mul(t, t, root_of_norm);
    choose(root_of_norm, second, t, root_of_norm);
    mul(w, w, n);
    TARGET(root_from_norm)(root, w, root_of_norm);
}

/* x = 2*sqrt(g(s))/(s^2 + 109u^2), and y = (h + 110u*s)/(h - 110u*s). */
int BODY(snowshoe_elligator)(const uint8_t key[32], uint8_t e[128]) {
    gaussian r, n, m, h, t, real;
    fractions p;
    integer bits = integer_load(key);
    uint64_t sign = bits.word[3] & 1;
    bits.word[1] >>= 1;
    bits.word[3] >>= 1;
    integer_store(r, bits);

    TARGET(find_s)(n, m, h, p.e, r);
    add(p.e, p.e, p.e);
    sqr(t, m);
    mul(t, t, D_TIMES_U);
    sqr(p.g, n);
    add(p.g, p.g, t);
    mul(t, n, m);
    mul(t, t, U_110);
    add(p.h, h, t);
    sub(p.f, h, t);

    /* The real part of x, times the square of the norm of its denominator. */
    conjugate(t, p.g);
    mul(real, t, p.e);
    mul(t, t, p.g);
    mul(real, real, t);
    real_part(real, real);
    negate_if(p.e, sign ^ TARGET(power_and_character)(t, real));
    uint64_t failed = is_zero(r) | is_zero(real);
    DECLASSIFY(failed, key_has_no_point);

    TARGET(snowshoe_double)(p.bytes, p.bytes);
    TARGET(snowshoe_double)(p.bytes, p.bytes);
    write_product(e, p.e, p.f);
    write_product(e + 32, p.g, p.h);
    write_product(e + 64, p.e, p.h);
    write_product(e + 96, p.f, p.g);
    return failed ? GHARIAL_ERROR_NO_POINT : GHARIAL_OK;
}
