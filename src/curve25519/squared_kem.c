#include "internal.h"
#include "prime/kem.h"

static void TARGET(squared_shared_u)(uint8_t *u, const uint8_t *string, const uint8_t *sk) {
    TARGET(curve25519_squared_u)(u, string);
    BODY(curve25519_x25519)(u, sk, u);
}

static const prime_scheme TARGET(curve25519_squared) = {
    KEM_FORMAT("curve25519squared", 64, CURVE25519_SQUARED_ENCAPS_TAG),
    BODY(curve25519_squared_keypair), TARGET(squared_shared_u)};

DEFINE_KEM_BODIES(curve25519_squared, 64, TARGET(curve25519_squared))
