/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "batch.h"

void gharial_inner_curve25519_x25519(uint8_t shared[32], const uint8_t sk[32],
    const uint8_t curve[32]);

typedef void curve25519_x25519_many_function(uint8_t *shared, const uint8_t *sk,
    const uint8_t *curve, size_t count);
#define DECLARE(target, ...) curve25519_x25519_many_function BODY_OF(target, curve25519_x25519_many);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_x25519_many), WIPER_OF(target, curve25519_x25519_many, sizeof(batch_slice))},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_x25519_many_function *run;
    uint8_t *shared;
    const uint8_t *sk;
    const uint8_t *curve;
    batch whole;
} curve25519_x25519_many_call;

static OWN_FRAME int curve25519_x25519_many_work(const void *arguments) {
    const curve25519_x25519_many_call *given = arguments;
    batch_slice slice = {0};
    while (gharial_next_slice(&slice, &given->whole)) {
        given->run(given->shared + 32 * slice.first,
                   given->sk + 32 * slice.first,
                   given->curve + 32 * slice.first,
                   slice.count);
    }
    return slice.status;
}

void gharial_curve25519_x25519_many(uint8_t *shared, const uint8_t *sk, const uint8_t *curve,
    size_t count) {
    static const struct code {
        curve25519_x25519_many_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    if (count < 2) {
        if (count) {
            gharial_inner_curve25519_x25519(shared, sk, curve);
        }
        return;
    }
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const batch whole = {
        .count = count,
    };
    const curve25519_x25519_many_call given = {target->run, shared, sk, curve, whole};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    gharial_run_and_wipe(curve25519_x25519_many_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(shared, 32 * count);
}
