/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int snowshoe_mul_function(const uint8_t k[32], const uint8_t p[64], uint8_t r[64]);
#define DECLARE(target, ...) snowshoe_mul_function BODY_OF(target, snowshoe_mul);
#define ROW(target, ...) \
    {BODY_OF(target, snowshoe_mul), WIPER_OF(target, snowshoe_mul, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    snowshoe_mul_function *run;
    const uint8_t *k;
    const uint8_t *p;
    uint8_t *r;
} snowshoe_mul_call;

static OWN_FRAME int snowshoe_mul_work(const void *arguments) {
    const snowshoe_mul_call *given = arguments;
    return given->run(given->k, given->p, given->r);
}

int gharial_snowshoe_mul(const uint8_t k[32], const uint8_t p[64], uint8_t r[64]) {
    static const struct code {
        snowshoe_mul_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_WIDE)];
    const snowshoe_mul_call given = {target->run, k, p, r};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !k || !p ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(snowshoe_mul_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_WIDE));
    restore_timing(timing);
    mark_written(r, 64);
    if (status != GHARIAL_OK) {
        memset(r, 0, 64);
    }
    return status;
}
