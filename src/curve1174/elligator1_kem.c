#include "internal.h"
#include "prime/kem.h"

static void TARGET(curve1174_shared_x)(uint8_t *x, const uint8_t *string, const uint8_t *sk) {
    uint8_t point[64];
    TARGET(curve1174_shared_point)(point, string, sk);
    copy(x, point);
}

static const prime_scheme TARGET(elligator1) = {KEM_FORMAT("curve1174", 32, CURVE1174_ENCAPS_TAG),
                                                BODY(curve1174_keypair),
                                                TARGET(curve1174_shared_x)};

DEFINE_KEM_BODIES(curve1174, 32, TARGET(elligator1))
