/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef void curve25519_x25519_function(uint8_t shared[32], const uint8_t sk[32],
    const uint8_t curve[32]);
#define DECLARE(target, ...) curve25519_x25519_function BODY_OF(target, curve25519_x25519);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_x25519), WIPER_OF(target, curve25519_x25519, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_x25519_function *run;
    uint8_t *shared;
    const uint8_t *sk;
    const uint8_t *curve;
} curve25519_x25519_call;

static OWN_FRAME int curve25519_x25519_work(const void *arguments) {
    const curve25519_x25519_call *given = arguments;
    given->run(given->shared, given->sk, given->curve);
    return GHARIAL_OK;
}

void gharial_inner_curve25519_x25519(uint8_t shared[32], const uint8_t sk[32],
    const uint8_t curve[32]);

void gharial_curve25519_x25519(uint8_t shared[32], const uint8_t sk[32],
    const uint8_t curve[32]) {
    gharial_inner_curve25519_x25519(shared, sk, curve);
}

void gharial_inner_curve25519_x25519(uint8_t shared[32], const uint8_t sk[32],
    const uint8_t curve[32]) {
    static const struct code {
        curve25519_x25519_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_LADDER)];
    const curve25519_x25519_call given = {target->run, shared, sk, curve};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    gharial_run_and_wipe(curve25519_x25519_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LADDER));
    restore_timing(timing);
    mark_written(shared, 32);
}
