/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef void curve25519_squared_decode_function(uint8_t point[32], const uint8_t in[64]);
#define DECLARE(target, ...) curve25519_squared_decode_function BODY_OF(target, curve25519_squared_decode);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_squared_decode), WIPER_OF(target, curve25519_squared_decode, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_squared_decode_function *run;
    uint8_t *point;
    const uint8_t *in;
} curve25519_squared_decode_call;

static OWN_FRAME int curve25519_squared_decode_work(const void *arguments) {
    const curve25519_squared_decode_call *given = arguments;
    given->run(given->point, given->in);
    return GHARIAL_OK;
}

void gharial_curve25519_squared_decode(uint8_t point[32], const uint8_t in[64]) {
    static const struct code {
        curve25519_squared_decode_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const curve25519_squared_decode_call given = {target->run, point, in};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    gharial_run_and_wipe(curve25519_squared_decode_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(point, 32);
}
