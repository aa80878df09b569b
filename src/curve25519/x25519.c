/* The function of RFC 7748. */
#include "internal.h"

void TARGET(curve25519_start_ladder)(rungs *start, residue u, const uint8_t curve[32]) {
    copy_bits(u, curve, 255);
    copy(start->point[0].sum, ONE);
    copy(start->point[0].difference, ONE);
    add(start->point[1].sum, u, ONE);
    sub(start->point[1].difference, u, ONE);
}

void BODY(curve25519_x25519)(uint8_t shared[32], const uint8_t sk[32], const uint8_t curve[32]) {
    residue u, x, z;
    rungs state[2];
    conditions swaps;
    TARGET(curve25519_swaps)(swaps, sk);
    TARGET(curve25519_start_ladder)(&state[0], u, curve);
    for (size_t i = WORDS; i-- > 0;) {
        const rungs *before = &state[(i + 1) % 2];
        rungs *after = &state[i % 2];
        size_t steps = i > 0 ? 64 : 63;
        TARGET(curve25519_ladder)(&after->bytes, &before->bytes, (const residue *)&u,
                                  load64(swaps + 8 * i), steps);
    }
    add(x, state[0].point[0].sum, state[0].point[0].difference);
    sub(z, state[0].point[0].sum, state[0].point[0].difference);
    divide(shared, x, z);
}

int TARGET(curve25519_agree)(uint8_t shared[32], const uint8_t sk[32], const residue u) {
    BODY(curve25519_x25519)(shared, sk, u);
    return TARGET(shared_status)(shared);
}
