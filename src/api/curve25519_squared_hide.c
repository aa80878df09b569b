/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int curve25519_squared_hide_function(uint8_t out[64], const uint8_t u[32],
    const uint8_t *seed);
#define DECLARE(target, ...) curve25519_squared_hide_function BODY_OF(target, curve25519_squared_hide);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_squared_hide), WIPER_OF(target, curve25519_squared_hide, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_squared_hide_function *run;
    uint8_t *out;
    const uint8_t *u;
    const uint8_t *seed;
} curve25519_squared_hide_call;

static OWN_FRAME int curve25519_squared_hide_work(const void *arguments) {
    const curve25519_squared_hide_call *given = arguments;
    uint8_t fresh[32];
    const uint8_t *seed = gharial_seed(fresh, given->seed);
    return seed ? given->run(given->out, given->u, seed) : GHARIAL_ERROR_NO_RANDOMNESS;
}

int gharial_curve25519_squared_hide(uint8_t out[64], const uint8_t u[32], const uint8_t *seed) {
    static const struct code {
        curve25519_squared_hide_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_LADDER)];
    const curve25519_squared_hide_call given = {target->run, out, u, seed};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !u ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(curve25519_squared_hide_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LADDER));
    restore_timing(timing);
    mark_written(out, 64);
    if (status != GHARIAL_OK) {
        memset(out, 0, 64);
    }
    return status;
}
