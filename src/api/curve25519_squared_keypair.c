/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int curve25519_squared_keypair_function(uint8_t pk[64], uint8_t sk[32],
    const uint8_t *seed);
#define DECLARE(target, ...) curve25519_squared_keypair_function BODY_OF(target, curve25519_squared_keypair);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_squared_keypair), WIPER_OF(target, curve25519_squared_keypair, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_squared_keypair_function *run;
    uint8_t *pk;
    uint8_t *sk;
    const uint8_t *seed;
} curve25519_squared_keypair_call;

static OWN_FRAME int curve25519_squared_keypair_work(const void *arguments) {
    const curve25519_squared_keypair_call *given = arguments;
    uint8_t fresh[32];
    const uint8_t *seed = gharial_seed(fresh, given->seed);
    return seed ? given->run(given->pk, given->sk, seed) : GHARIAL_ERROR_NO_RANDOMNESS;
}

int gharial_curve25519_squared_keypair(uint8_t pk[64], uint8_t sk[32], const uint8_t *seed) {
    static const struct code {
        curve25519_squared_keypair_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_LONE)];
    const curve25519_squared_keypair_call given = {target->run, pk, sk, seed};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = gharial_run_and_wipe(curve25519_squared_keypair_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LONE));
    restore_timing(timing);
    mark_written(pk, 64);
    mark_written(sk, 32);
    if (status != GHARIAL_OK) {
        memset(pk, 0, 64);
        memset(sk, 0, 32);
    }
    return status;
}
