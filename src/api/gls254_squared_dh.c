/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int gls254_squared_dh_function(uint8_t shared[32], const uint8_t pk[64],
    const uint8_t sk[32]);
#define DECLARE(target, ...) gls254_squared_dh_function BODY_OF(target, gls254_squared_dh);
#define ROW(target, ...) \
    {BODY_OF(target, gls254_squared_dh), WIPER_OF(target, gls254_squared_dh, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    gls254_squared_dh_function *run;
    uint8_t *shared;
    const uint8_t *pk;
    const uint8_t *sk;
} gls254_squared_dh_call;

static OWN_FRAME int gls254_squared_dh_work(const void *arguments) {
    const gls254_squared_dh_call *given = arguments;
    return given->run(given->shared, given->pk, given->sk);
}

int gharial_inner_gls254_squared_dh(uint8_t shared[32], const uint8_t pk[64],
    const uint8_t sk[32]);

int gharial_gls254_squared_dh(uint8_t shared[32], const uint8_t pk[64], const uint8_t sk[32]) {
    return gharial_inner_gls254_squared_dh(shared, pk, sk);
}

int gharial_inner_gls254_squared_dh(uint8_t shared[32], const uint8_t pk[64],
    const uint8_t sk[32]) {
    static const struct code {
        gls254_squared_dh_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_carry_less_target_index(PACE_LONE)];
    const gls254_squared_dh_call given = {target->run, shared, pk, sk};
    timing_change timing = fix_timing(NO_VECTOR_PRODUCTS);
    int status = !pk || !sk ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(gls254_squared_dh_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LONE));
    restore_timing(timing);
    mark_written(shared, 32);
    if (status != GHARIAL_OK) {
        memset(shared, 0, 32);
    }
    return status;
}
