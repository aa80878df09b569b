/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef void snowshoe_neg_function(const uint8_t p[64], uint8_t r[64]);
#define DECLARE(target, ...) snowshoe_neg_function BODY_OF(target, snowshoe_neg);
#define ROW(target, ...) \
    {BODY_OF(target, snowshoe_neg), WIPER_OF(target, snowshoe_neg, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    snowshoe_neg_function *run;
    const uint8_t *p;
    uint8_t *r;
} snowshoe_neg_call;

static OWN_FRAME int snowshoe_neg_work(const void *arguments) {
    const snowshoe_neg_call *given = arguments;
    given->run(given->p, given->r);
    return GHARIAL_OK;
}

void gharial_snowshoe_neg(const uint8_t p[64], uint8_t r[64]) {
    static const struct code {
        snowshoe_neg_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const snowshoe_neg_call given = {target->run, p, r};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    gharial_run_and_wipe(snowshoe_neg_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(r, 64);
}
