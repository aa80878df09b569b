/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int curve25519_dh_function(uint8_t shared[32], const uint8_t hidden[32],
    const uint8_t sk[32]);
#define DECLARE(target, ...) curve25519_dh_function BODY_OF(target, curve25519_dh);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_dh), WIPER_OF(target, curve25519_dh, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_dh_function *run;
    uint8_t *shared;
    const uint8_t *hidden;
    const uint8_t *sk;
} curve25519_dh_call;

static OWN_FRAME int curve25519_dh_work(const void *arguments) {
    const curve25519_dh_call *given = arguments;
    return given->run(given->shared, given->hidden, given->sk);
}

int gharial_inner_curve25519_dh(uint8_t shared[32], const uint8_t hidden[32],
    const uint8_t sk[32]);

int gharial_curve25519_dh(uint8_t shared[32], const uint8_t hidden[32], const uint8_t sk[32]) {
    return gharial_inner_curve25519_dh(shared, hidden, sk);
}

int gharial_inner_curve25519_dh(uint8_t shared[32], const uint8_t hidden[32],
    const uint8_t sk[32]) {
    static const struct code {
        curve25519_dh_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_LADDER)];
    const curve25519_dh_call given = {target->run, shared, hidden, sk};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !hidden || !sk ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(curve25519_dh_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LADDER));
    restore_timing(timing);
    mark_written(shared, 32);
    if (status != GHARIAL_OK) {
        memset(shared, 0, 32);
    }
    return status;
}
