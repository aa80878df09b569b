/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int gls254_mul_function(uint8_t out[64], const uint8_t scalar[32],
    const uint8_t point[64]);
#define DECLARE(target, ...) gls254_mul_function BODY_OF(target, gls254_mul);
#define ROW(target, ...) \
    {BODY_OF(target, gls254_mul), WIPER_OF(target, gls254_mul, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    gls254_mul_function *run;
    uint8_t *out;
    const uint8_t *scalar;
    const uint8_t *point;
} gls254_mul_call;

static OWN_FRAME int gls254_mul_work(const void *arguments) {
    const gls254_mul_call *given = arguments;
    return given->run(given->out, given->scalar, given->point);
}

int gharial_gls254_mul(uint8_t out[64], const uint8_t scalar[32], const uint8_t point[64]) {
    static const struct code {
        gls254_mul_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_carry_less_target_index(PACE_LONE)];
    const gls254_mul_call given = {target->run, out, scalar, point};
    timing_change timing = fix_timing(NO_VECTOR_PRODUCTS);
    int status = !scalar || !point ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(gls254_mul_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LONE));
    restore_timing(timing);
    mark_written(out, 64);
    if (status != GHARIAL_OK) {
        memset(out, 0, 64);
    }
    return status;
}
