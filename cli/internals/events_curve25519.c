/* The points come from the ref target, which every build has. */
#undef GHARIAL_PREFIX
#define GHARIAL_PREFIX gharial_ref_
#include "curve25519/internal.h"

#include "cosets.h"

static test test_of_bit(size_t bit) { return bit % 256 >= R_BITS ? SPARE_BITS : BITS; }

static void add_to(fractions *r, const fractions *q) { TARGET(curve25519_add)(r, r, q); }

/* The first candidate is u = -A/(1 + 2r^2). */
static void note_map(events *found, fractions *point, const uint8_t *string) {
    residue u, t;
    gharial_curve25519_map(u, string);
    copy_bits(t, string, R_BITS);
    sqr(t, t);
    add(t, t, t);
    add(t, t, ONE);
    mul(t, t, u);
    add(t, t, MONTGOMERY_A);
    note(found, BRANCH, is_zero(t), 0.5, "the map takes its first candidate");
    TARGET(curve25519_map_to_point)(point, string);
}

/* An encoder may lift u to either form of the curve, so both x and v can carry its sign. */
static void note_point(events *found, const fractions *point) {
    uint8_t key[64];
    residue v, denominator;
    note_cosets(found, key, point, (integer){CURVE25519_GROUP_ORDER}, 8, add_to);
    note_sign_of_key(found, key);

    /* v = sqrt(-A - 2)*u/x, where u = (1 + y)/(1 - y). */
    add(v, ONE, key + 32);
    mul(v, v, SQRT_MINUS_A_MINUS_2);
    sub(denominator, ONE, key + 32);
    mul(denominator, denominator, key);
    divide(v, v, denominator);
    note_sign(found, v, "the point without its torsion has an odd v",
              "the point without its torsion has a v above p/2");
}

static void single(events *found, const uint8_t *string, const uint8_t *decoded) {
    fractions point;
    (void)decoded;
    note_map(found, &point, string);
    note_point(found, &point);
}

static void squared(events *found, const uint8_t *string, const uint8_t *decoded) {
    fractions point, second;
    note_map(found, &point, string);
    note_map(found, &second, string + 32);
    add_to(&point, &second);
    note_point(found, &point);
    note(found, SIGN, decoded[31] >> 7, 0.5, "the point has sign 1");
}

const observer observe_curve25519 = {test_of_bit, single};
const observer observe_curve25519_squared = {test_of_bit, squared};
