/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int snowshoe_elligator_function(const uint8_t key[32], uint8_t e[128]);
#define DECLARE(target, ...) snowshoe_elligator_function BODY_OF(target, snowshoe_elligator);
#define ROW(target, ...) \
    {BODY_OF(target, snowshoe_elligator), WIPER_OF(target, snowshoe_elligator, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    snowshoe_elligator_function *run;
    const uint8_t *key;
    uint8_t *e;
} snowshoe_elligator_call;

static OWN_FRAME int snowshoe_elligator_work(const void *arguments) {
    const snowshoe_elligator_call *given = arguments;
    return given->run(given->key, given->e);
}

int gharial_snowshoe_elligator(const uint8_t key[32], uint8_t e[128]) {
    static const struct code {
        snowshoe_elligator_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const snowshoe_elligator_call given = {target->run, key, e};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !key ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(snowshoe_elligator_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(e, 128);
    if (status != GHARIAL_OK) {
        memset(e, 0, 128);
    }
    return status;
}
