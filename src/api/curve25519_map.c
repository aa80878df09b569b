/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef void curve25519_map_function(uint8_t curve[32], const uint8_t hidden[32]);
#define DECLARE(target, ...) curve25519_map_function BODY_OF(target, curve25519_map);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_map), WIPER_OF(target, curve25519_map, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_map_function *run;
    uint8_t *curve;
    const uint8_t *hidden;
} curve25519_map_call;

static OWN_FRAME int curve25519_map_work(const void *arguments) {
    const curve25519_map_call *given = arguments;
    given->run(given->curve, given->hidden);
    return GHARIAL_OK;
}

void gharial_curve25519_map(uint8_t curve[32], const uint8_t hidden[32]) {
    static const struct code {
        curve25519_map_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const curve25519_map_call given = {target->run, curve, hidden};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    gharial_run_and_wipe(curve25519_map_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(curve, 32);
}
