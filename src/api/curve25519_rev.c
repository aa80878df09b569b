/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int curve25519_rev_function(uint8_t hidden[32], const uint8_t curve[32], uint8_t tweak);
#define DECLARE(target, ...) curve25519_rev_function BODY_OF(target, curve25519_rev);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_rev), WIPER_OF(target, curve25519_rev, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_rev_function *run;
    uint8_t *hidden;
    const uint8_t *curve;
    const volatile uint8_t *tweak;
} curve25519_rev_call;

static OWN_FRAME int curve25519_rev_work(const void *arguments) {
    const curve25519_rev_call *given = arguments;
    return given->run(given->hidden, given->curve, *given->tweak);
}

int gharial_curve25519_rev(uint8_t hidden[32], const uint8_t curve[32],
    volatile uint8_t tweak) {
    static const struct code {
        curve25519_rev_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const curve25519_rev_call given = {target->run, hidden, curve, &tweak};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !curve ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(curve25519_rev_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    tweak = 0; /* the wipe does not reach this frame */
    restore_timing(timing);
    mark_written(hidden, 32);
    if (status != GHARIAL_OK) {
        memset(hidden, 0, 32);
    }
    return status;
}
