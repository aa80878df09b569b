/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int snowshoe_valid_function(const uint8_t p[64]);
#define DECLARE(target, ...) snowshoe_valid_function BODY_OF(target, snowshoe_valid);
#define ROW(target, ...) \
    {BODY_OF(target, snowshoe_valid), WIPER_OF(target, snowshoe_valid, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    snowshoe_valid_function *run;
    const uint8_t *p;
} snowshoe_valid_call;

static OWN_FRAME int snowshoe_valid_work(const void *arguments) {
    const snowshoe_valid_call *given = arguments;
    return given->run(given->p);
}

int gharial_snowshoe_valid(const uint8_t p[64]) {
    static const struct code {
        snowshoe_valid_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const snowshoe_valid_call given = {target->run, p};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !p ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(snowshoe_valid_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    return status;
}
