/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "batch.h"

void gharial_inner_curve25519_decaps(uint8_t ss[32], const uint8_t ct[32], const uint8_t pk[32],
    const uint8_t sk[32]);

typedef void curve25519_decaps_many_function(uint8_t *ss, const uint8_t *ct,
    const uint8_t pk[32], const uint8_t sk[32], size_t count);
#define DECLARE(target, ...) curve25519_decaps_many_function BODY_OF(target, curve25519_decaps_many);
#define ROW(target, ...) \
    {BODY_OF(target, curve25519_decaps_many), WIPER_OF(target, curve25519_decaps_many, sizeof(batch_slice))},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve25519_decaps_many_function *run;
    uint8_t *ss;
    const uint8_t *ct;
    const uint8_t *pk;
    const uint8_t *sk;
    batch whole;
} curve25519_decaps_many_call;

static OWN_FRAME int curve25519_decaps_many_work(const void *arguments) {
    const curve25519_decaps_many_call *given = arguments;
    batch_slice slice = {0};
    while (gharial_next_slice(&slice, &given->whole)) {
        given->run(given->ss + 32 * slice.first,
                   given->ct + 32 * slice.first,
                   given->pk,
                   given->sk,
                   slice.count);
    }
    return slice.status;
}

void gharial_curve25519_decaps_many(uint8_t *ss, const uint8_t *ct, const uint8_t pk[32],
    const uint8_t sk[32], size_t count) {
    static const struct code {
        curve25519_decaps_many_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    if (count < 2) {
        if (count) {
            gharial_inner_curve25519_decaps(ss, ct, pk, sk);
        }
        return;
    }
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const batch whole = {
        .count = count,
    };
    const curve25519_decaps_many_call given = {target->run, ss, ct, pk, sk, whole};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    gharial_run_and_wipe(curve25519_decaps_many_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(ss, 32 * count);
}
