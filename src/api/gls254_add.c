/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int gls254_add_function(uint8_t out[64], const uint8_t p[64], const uint8_t q[64]);
#define DECLARE(target, ...) gls254_add_function BODY_OF(target, gls254_add);
#define ROW(target, ...) \
    {BODY_OF(target, gls254_add), WIPER_OF(target, gls254_add, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    gls254_add_function *run;
    uint8_t *out;
    const uint8_t *p;
    const uint8_t *q;
} gls254_add_call;

static OWN_FRAME int gls254_add_work(const void *arguments) {
    const gls254_add_call *given = arguments;
    return given->run(given->out, given->p, given->q);
}

int gharial_gls254_add(uint8_t out[64], const uint8_t p[64], const uint8_t q[64]) {
    static const struct code {
        gls254_add_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_carry_less_target_index(PACE_USUAL)];
    const gls254_add_call given = {target->run, out, p, q};
    timing_change timing = fix_timing(NO_VECTOR_PRODUCTS);
    int status = !p || !q ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(gls254_add_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(out, 64);
    if (status != GHARIAL_OK) {
        memset(out, 0, 64);
    }
    return status;
}
