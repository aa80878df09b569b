/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef void snowshoe_add_mod_q_function(const uint8_t x[32], const uint8_t y[32],
    uint8_t r[32]);
#define DECLARE(target, ...) snowshoe_add_mod_q_function BODY_OF(target, snowshoe_add_mod_q);
#define ROW(target, ...) \
    {BODY_OF(target, snowshoe_add_mod_q), WIPER_OF(target, snowshoe_add_mod_q, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    snowshoe_add_mod_q_function *run;
    const uint8_t *x;
    const uint8_t *y;
    uint8_t *r;
} snowshoe_add_mod_q_call;

static OWN_FRAME int snowshoe_add_mod_q_work(const void *arguments) {
    const snowshoe_add_mod_q_call *given = arguments;
    given->run(given->x, given->y, given->r);
    return GHARIAL_OK;
}

void gharial_snowshoe_add_mod_q(const uint8_t x[32], const uint8_t y[32], uint8_t r[32]) {
    static const struct code {
        snowshoe_add_mod_q_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const snowshoe_add_mod_q_call given = {target->run, x, y, r};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    gharial_run_and_wipe(snowshoe_add_mod_q_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(r, 32);
}
