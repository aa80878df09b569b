/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef void curve25519_decaps_function(uint8_t ss[32], const uint8_t ct[32],
    const uint8_t pk[32], const uint8_t sk[32]);
#define DECLARE(target, ...) curve25519_decaps_function BODY_OF(target, curve25519_decaps);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_decaps), WIPER_OF(target, curve25519_decaps, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_decaps_function *run;
    uint8_t *ss;
    const uint8_t *ct;
    const uint8_t *pk;
    const uint8_t *sk;
} curve25519_decaps_call;

static OWN_FRAME int curve25519_decaps_work(const void *arguments) {
    const curve25519_decaps_call *given = arguments;
    given->run(given->ss, given->ct, given->pk, given->sk);
    return GHARIAL_OK;
}

void gharial_inner_curve25519_decaps(uint8_t ss[32], const uint8_t ct[32], const uint8_t pk[32],
    const uint8_t sk[32]);

void gharial_curve25519_decaps(uint8_t ss[32], const uint8_t ct[32], const uint8_t pk[32],
    const uint8_t sk[32]) {
    gharial_inner_curve25519_decaps(ss, ct, pk, sk);
}

void gharial_inner_curve25519_decaps(uint8_t ss[32], const uint8_t ct[32], const uint8_t pk[32],
    const uint8_t sk[32]) {
    static const struct code {
        curve25519_decaps_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_LADDER)];
    const curve25519_decaps_call given = {target->run, ss, ct, pk, sk};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    gharial_run_and_wipe(curve25519_decaps_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LADDER));
    restore_timing(timing);
    mark_written(ss, 32);
}
