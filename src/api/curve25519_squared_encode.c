/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int curve25519_squared_encode_function(uint8_t out[64], const uint8_t point[32],
    const uint8_t *seed);
#define DECLARE(target, ...) curve25519_squared_encode_function BODY_OF(target, curve25519_squared_encode);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_squared_encode), WIPER_OF(target, curve25519_squared_encode, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_squared_encode_function *run;
    uint8_t *out;
    const uint8_t *point;
    const uint8_t *seed;
} curve25519_squared_encode_call;

static OWN_FRAME int curve25519_squared_encode_work(const void *arguments) {
    const curve25519_squared_encode_call *given = arguments;
    uint8_t fresh[32];
    const uint8_t *seed = gharial_seed(fresh, given->seed);
    return seed ? given->run(given->out, given->point, seed) : GHARIAL_ERROR_NO_RANDOMNESS;
}

int gharial_curve25519_squared_encode(uint8_t out[64], const uint8_t point[32],
    const uint8_t *seed) {
    static const struct code {
        curve25519_squared_encode_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const curve25519_squared_encode_call given = {target->run, out, point, seed};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !point ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(curve25519_squared_encode_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(out, 64);
    if (status != GHARIAL_OK) {
        memset(out, 0, 64);
    }
    return status;
}
