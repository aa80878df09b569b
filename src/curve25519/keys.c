/* Hidden keys of 32 bytes, as Monocypher makes them. */
#include "internal.h"
#include "prime/key_loop.h"

void BODY(curve25519_dirty_fast)(uint8_t curve[32], const uint8_t sk[32]) {
    fractions point;
    TARGET(curve25519_dirty_point)(&point, sk);
    TARGET(curve25519_u_of)(curve, &point);
}

/* The low three bits choose the torsion, and nothing else. */
void BODY(curve25519_public_key)(uint8_t u[32], const uint8_t sk[32]) {
    residue clean;
    copy(clean, sk);
    clean[0] &= 0xf8;
    BODY(curve25519_dirty_fast)(u, clean);
}

/* The inverse map takes u as a fraction, which saves the division. */
static int TARGET(curve25519_hide_key)(uint8_t hidden[32], const uint8_t sk[32], uint8_t tweak) {
    fractions point;
    residue numerator, denominator;
    TARGET(curve25519_dirty_point)(&point, sk);
    add(numerator, point.f, point.h);
    sub(denominator, point.f, point.h);
    return TARGET(curve25519_rev_fraction)(hidden, numerator, denominator, tweak);
}

int BODY(curve25519_keypair)(uint8_t hidden[32], uint8_t sk[32], const uint8_t *seed) {
    return TARGET(key_loop)(hidden, sk, seed, CURVE25519_KEYPAIR_TAG, TARGET(curve25519_hide_key));
}

int BODY(curve25519_dh)(uint8_t shared[32], const uint8_t hidden[32], const uint8_t sk[32]) {
    residue u;
    BODY(curve25519_map)(u, hidden);
    return TARGET(curve25519_agree)(shared, sk, u);
}
