/* Elligator 2, to a u and to a whole point. Each function takes one inversion or one root. */
#include "elligator2.h"

void BODY(curve25519_map)(uint8_t curve[32], const uint8_t hidden[32]) {
    u_candidates c;
    residue t;
    TARGET(find_candidates)(&c, hidden);
    mul(t, c.n, c.d);
    uint64_t square = invert(t, t) ^ 1;
    TARGET(finish_map)(curve, &c, t, square);
}

void TARGET(curve25519_map_to_point)(fractions *r, const uint8_t string[32]) {
    u_candidates c;
    residue v, second_v, u;
    TARGET(find_candidates)(&c, string);
    sqr(v, c.d);
    mul(v, v, c.d);
    mul(v, v, c.n);
    uint64_t first = TARGET(curve25519_inverse_root)(v, v);
    mul(v, v, c.n);
    add(second_v, c.r, c.r);
    mul(second_v, second_v, v);
    choose(v, first, v, second_v);
    negate_if(v, first ^ is_odd(v));
    TARGET(numerator_of_u)(u, &c, first);

    /* x = sqrt(-A - 2)*u/v and y = (u - 1)/(u + 1), but r = 0 gives the identity. */
    uint64_t identity = is_zero(c.r);
    mul(r->e, u, SQRT_MINUS_A_MINUS_2);
    add(r->f, u, c.d);
    mul(r->g, v, c.d);
    sub(r->h, u, c.d);
    choose(r->g, identity, ONE, r->g);
    choose(r->h, identity, ONE, r->h);
}

int TARGET(curve25519_rev_fraction)(uint8_t hidden[32], const residue a, const residue w,
                                    uint8_t tweak) {
    residue b, r;
    TARGET(discriminant)(r, b, a, w);
    uint64_t square = TARGET(curve25519_inverse_root)(r, r);
    TARGET(finish_rev)(hidden, a, b, r, tweak);
    return image_status(square);
}

int BODY(curve25519_rev)(uint8_t hidden[32], const uint8_t curve[32], uint8_t tweak) {
    residue u;
    copy_bits(u, curve, 255);
    return TARGET(curve25519_rev_fraction)(hidden, u, ONE, tweak);
}

/* The parity of v says which preimage it is, and v has the denominator e. One root t =
 * 1/sqrt(z*e^2) gives both 1/sqrt(z) = t*e and 1/e = t^2*z*e, so no inversion is needed. */
uint64_t TARGET(curve25519_preimage)(residue r, const fractions *p) {
    residue a, b, w, e, ze, root, v;
    add(a, p->f, p->h);
    sub(w, p->f, p->h);
    mul(e, w, p->e);
    TARGET(discriminant)(ze, b, a, w);
    mul(ze, ze, e);
    mul(root, ze, e);
    uint64_t square = TARGET(curve25519_inverse_root)(root, root);
    sqr(v, root);
    mul(v, v, ze);
    mul(v, v, a);
    mul(v, v, p->g);
    mul(v, v, SQRT_MINUS_A_MINUS_2);
    choose(b, is_odd(v), b, a);
    mul(b, b, e);
    mul(b, b, root);
    absolute(r, b);
    /* Of the two points with x = 0, only the identity is in the image. */
    return (square & ~is_zero(e)) | is_zero(w);
}
