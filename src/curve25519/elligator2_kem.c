#include "internal.h"
#include "prime/kem.h"

static void TARGET(elligator2_shared_u)(uint8_t *u, const uint8_t *hidden, const uint8_t *sk) {
    BODY(curve25519_map)(u, hidden);
    BODY(curve25519_x25519)(u, sk, u);
}

static const prime_scheme TARGET(elligator2) = {ELLIGATOR2_FORMAT, BODY(curve25519_keypair),
                                                TARGET(elligator2_shared_u)};

DEFINE_KEM_BODIES(curve25519, 32, TARGET(elligator2))
