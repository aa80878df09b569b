/* Ordinary X25519 keys, which are the u of the points of prime order l. */
#include "internal.h"
#include "prime/status.h"

/* X25519 leaves the scalar 5l - 1 as it is. That is 0 modulo 8, and -1 modulo l, and a point has
 * the same u as its negative. */
void TARGET(curve25519_remove_torsion)(uint8_t result[32], const residue u) {
    uint8_t scalar[32];
    integer_store(scalar, (integer){CURVE25519_FIVE_ORDERS_LESS_1});
    BODY(curve25519_x25519)(result, scalar, u);
}

/* x = sqrt(-A - 2)*u/v and y = (u - 1)/(u + 1), where v^2 = u^3 + A*u^2 + u and v is even. */
int TARGET(curve25519_lift_ordinary)(fractions *r, const uint8_t u[32]) {
    residue cubic, cleared;
    add(cubic, u, MONTGOMERY_A);
    mul(cubic, cubic, u);
    add(cubic, cubic, ONE);
    mul(cubic, cubic, u);
    uint64_t on_curve = TARGET(curve25519_inverse_root)(r->g, cubic);
    int status = point_status(is_reduced(u), on_curve);
    if (status != GHARIAL_OK) {
        return status;
    }
    mul(r->g, r->g, cubic);
    negate_if(r->g, is_odd(r->g));
    mul(r->e, u, SQRT_MINUS_A_MINUS_2);
    sub(r->h, u, ONE);
    add(r->f, u, ONE);

    /* The point of order 2 has u = 0, which is also how X25519 writes the identity. */
    TARGET(curve25519_remove_torsion)(cleared, u);
    return group_status(equal(cleared, u) & ~is_zero(u));
}

void BODY(curve25519_reveal)(uint8_t u[32], const uint8_t hidden[32]) {
    residue mapped;
    BODY(curve25519_map)(mapped, hidden);
    TARGET(curve25519_remove_torsion)(u, mapped);
}
