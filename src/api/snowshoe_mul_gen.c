/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int snowshoe_mul_gen_function(const uint8_t k[32], uint8_t r[64], uint8_t mul4);
#define DECLARE(target, ...) snowshoe_mul_gen_function BODY_OF(target, snowshoe_mul_gen);
#define ROW(target, ...) \
    {BODY_OF(target, snowshoe_mul_gen), WIPER_OF(target, snowshoe_mul_gen, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    snowshoe_mul_gen_function *run;
    const uint8_t *k;
    uint8_t *r;
    const volatile uint8_t *mul4;
} snowshoe_mul_gen_call;

static OWN_FRAME int snowshoe_mul_gen_work(const void *arguments) {
    const snowshoe_mul_gen_call *given = arguments;
    return given->run(given->k, given->r, *given->mul4);
}

int gharial_snowshoe_mul_gen(const uint8_t k[32], uint8_t r[64], volatile uint8_t mul4) {
    static const struct code {
        snowshoe_mul_gen_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_LONE)];
    const snowshoe_mul_gen_call given = {target->run, k, r, &mul4};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !k ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(snowshoe_mul_gen_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LONE));
    mul4 = 0; /* the wipe does not reach this frame */
    restore_timing(timing);
    mark_written(r, 64);
    if (status != GHARIAL_OK) {
        memset(r, 0, 64);
    }
    return status;
}
