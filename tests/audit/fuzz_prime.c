/* What the differential fuzzer runs of the prime curves. */
#include "api/bodies.h"
#include "differential.h"

int TARGET(run)(uint8_t out[128], const input *in) {
    switch (in->operation % 16) {
    case 0:
        BODY(curve25519_x25519)(out, in->a, in->b);
        return BODY(curve25519_keypair)(out + 32, out + 64, in->a);
    case 1:
        BODY(curve25519_squared_decode)(out, in->a);
        return BODY(curve25519_squared_encode)(out + 32, in->a, in->b);
    case 2:
        BODY(curve1174_public_key)(out, in->a);
        return BODY(curve1174_dh)(out + 64, in->a, in->b);
    case 3:
        return BODY(curve1174_point_to_string)(out, in->a, in->variant);
    case 4:
        BODY(curve1174_string_to_point)(out, in->a);
        return BODY(curve1174_point_to_string)(out + 64, out, in->variant);
    case 5:
        return BODY(snowshoe_elligator)(in->a, out) ||
               BODY(snowshoe_elligator_encrypt)(in->b, out, out);
    case 6:
        return BODY(snowshoe_mul_gen)(in->a, out, in->variant) ||
               BODY(snowshoe_simul)(in->a, out, in->b, out, out + 64) ||
               BODY(snowshoe_simul_gen_vartime)(in->a, in->b, out, out);
    case 7:
        BODY(curve25519_public_key)(out, in->a);
        BODY(curve25519_decaps)(out + 32, in->a, in->b, in->b);
        return BODY(curve25519_squared_encaps)(out + 64, out, in->a, in->b);
    case 8:
        return BODY(curve1174_encaps)(out, out + 32, in->a, in->b);
    case 9:
        BODY(curve25519_reveal)(out, in->a);
        BODY(curve25519_squared_reveal)(out + 32, in->a);
        return BODY(curve25519_squared_hide)(out + 64, in->variant & 1 ? out : in->a, in->b);
    default:
        BODY(curve25519_map)(out, in->a);
        return BODY(curve25519_rev)(out + 32, in->b, in->variant);
    }
}
