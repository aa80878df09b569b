/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef void snowshoe_secret_gen_function(uint8_t k[32]);
#define DECLARE(target, ...) snowshoe_secret_gen_function BODY_OF(target, snowshoe_secret_gen);
#define ROW(target, ...) \
    {BODY_OF(target, snowshoe_secret_gen), WIPER_OF(target, snowshoe_secret_gen, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    snowshoe_secret_gen_function *run;
    uint8_t *k;
} snowshoe_secret_gen_call;

static OWN_FRAME int snowshoe_secret_gen_work(const void *arguments) {
    const snowshoe_secret_gen_call *given = arguments;
    given->run(given->k);
    return GHARIAL_OK;
}

void gharial_snowshoe_secret_gen(uint8_t k[32]) {
    static const struct code {
        snowshoe_secret_gen_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const snowshoe_secret_gen_call given = {target->run, k};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    gharial_run_and_wipe(snowshoe_secret_gen_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(k, 32);
}
