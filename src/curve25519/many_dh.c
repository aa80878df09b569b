/* X25519, plain and hidden, for up to MANY items at a time, one to a lane. */
#include "elligator2.h"

/* With s = t^((p - 5)/8), i = s^2*t is a fourth root of 1, i^2 is the character, and 1/t = s^2*i^3.
 * Without lanes, divsteps give both sooner. */
static void TARGET(map_all)(residue curves[], const uint8_t *hidden, size_t count) {
    if (RESIDUE_LANES == 1) {
        for (size_t i = 0; i < count; i++) {
            BODY(curve25519_map)(curves[i], hidden + 32 * i);
        }
        return;
    }
    u_candidates c[MANY];
    residue t[MANY];
    for (size_t i = 0; i < count; i++) {
        TARGET(find_candidates)(&c[i], hidden + 32 * i);
        mul(t[i], c[i].n, c[i].d);
    }
    FIELD(pow_each)(curves, t, count);
    for (size_t i = 0; i < count; i++) {
        residue inverse, unit, character;
        sqr(inverse, curves[i]);
        mul(unit, inverse, t[i]);
        sqr(character, unit);
        mul(unit, unit, character);
        mul(inverse, inverse, unit);
        TARGET(finish_map)(curves[i], &c[i], inverse, equal(character, ONE));
    }
}

/* X/Z of the first point of each state, by Montgomery's trick. A Z of 0 gives 0. */
static void TARGET(divide_all)(uint8_t *shared, rungs states[], size_t count) {
    residue product, x;
    copy(product, ONE);
    for (size_t i = 0; i < count; i++) {
        uint8_t *z = states[i].point[1].sum;
        add(x, states[i].point[0].sum, states[i].point[0].difference);
        sub(z, states[i].point[0].sum, states[i].point[0].difference);
        uint64_t is_infinite = is_zero(z);
        choose(x, is_infinite, ZERO, x);
        choose(z, is_infinite, ONE, z);
        mul(shared + 32 * i, x, product);
        mul(product, product, z);
    }
    invert(product, product);
    for (size_t i = count; i-- > 0;) {
        write_product(shared + 32 * i, shared + 32 * i, product);
        mul(product, product, states[i].point[1].sum);
    }
}

static OWN_FRAME void TARGET(x25519_all)(uint8_t *shared, const uint8_t *sk, size_t sk_stride,
                                         const uint8_t *curves, size_t count) {
    residue u[MANY];
    conditions swaps[MANY];
    rungs states[MANY];
    for (size_t i = 0; i < count; i++) {
        TARGET(curve25519_swaps)(swaps[i], sk + sk_stride * i);
        TARGET(curve25519_start_ladder)(&states[i], u[i], curves + 32 * i);
    }
    TARGET(curve25519_ladder_each)(&states->bytes, &states->bytes, u, swaps, count);
    TARGET(divide_all)(shared, states, count);
}

void BODY(curve25519_x25519_many)(uint8_t *shared, const uint8_t *sk, const uint8_t *curve,
                                  size_t count) {
    TARGET(x25519_all)(shared, sk, 32, curve, count);
}

void TARGET(curve25519_agree_many)(uint8_t *shared, const uint8_t *hidden, const uint8_t *sk,
                                   size_t sk_stride, size_t count) {
    residue u[MANY];
    TARGET(map_all)(u, hidden, count);
    TARGET(x25519_all)(shared, sk, sk_stride, *u, count);
}

void BODY(curve25519_dh_many)(uint8_t *shared, const uint8_t *hidden, const uint8_t *sk,
                              size_t count, int *codes) {
    TARGET(curve25519_agree_many)(shared, hidden, sk, 32, count);
    for (size_t i = 0; i < count; i++) {
        codes[i] = TARGET(shared_status)(shared + 32 * i);
    }
}
