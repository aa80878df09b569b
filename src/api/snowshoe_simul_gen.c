/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int snowshoe_simul_gen_function(const uint8_t a[32], const uint8_t b[32],
    const uint8_t q[64], uint8_t r[64]);
#define DECLARE(target, ...) snowshoe_simul_gen_function BODY_OF(target, snowshoe_simul_gen_vartime);
#define ROW(target, ...) \
    {BODY_OF(target, snowshoe_simul_gen_vartime), WIPER_OF(target, snowshoe_simul_gen, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    snowshoe_simul_gen_function *run;
    const uint8_t *a;
    const uint8_t *b;
    const uint8_t *q;
    uint8_t *r;
} snowshoe_simul_gen_call;

static OWN_FRAME int snowshoe_simul_gen_work(const void *arguments) {
    const snowshoe_simul_gen_call *given = arguments;
    return given->run(given->a, given->b, given->q, given->r);
}

int gharial_snowshoe_simul_gen(const uint8_t a[32], const uint8_t b[32], const uint8_t q[64],
    uint8_t r[64]) {
    static const struct code {
        snowshoe_simul_gen_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_WIDE)];
    const snowshoe_simul_gen_call given = {target->run, a, b, q, r};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !a || !b || !q ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(snowshoe_simul_gen_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_WIDE));
    restore_timing(timing);
    mark_written(r, 64);
    if (status != GHARIAL_OK) {
        memset(r, 0, 64);
    }
    return status;
}
