/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int snowshoe_elligator_secret_function(const uint8_t k1[32], const uint8_t c[64],
    const uint8_t e[128], const uint8_t k2[32], const uint8_t v[64], uint8_t r[64]);
#define DECLARE(target, ...) snowshoe_elligator_secret_function BODY_OF(target, snowshoe_elligator_secret);
#define ROW(target, ...) \
    {BODY_OF(target, snowshoe_elligator_secret), WIPER_OF(target, snowshoe_elligator_secret, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    snowshoe_elligator_secret_function *run;
    const uint8_t *k1;
    const uint8_t *c;
    const uint8_t *e;
    const uint8_t *k2;
    const uint8_t *v;
    uint8_t *r;
} snowshoe_elligator_secret_call;

static OWN_FRAME int snowshoe_elligator_secret_work(const void *arguments) {
    const snowshoe_elligator_secret_call *given = arguments;
    return given->run(given->k1, given->c, given->e, given->k2, given->v, given->r);
}

int gharial_snowshoe_elligator_secret(const uint8_t k1[32], const uint8_t c[64],
    const uint8_t e[128], const uint8_t k2[32], const uint8_t v[64], uint8_t r[64]) {
    static const struct code {
        snowshoe_elligator_secret_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_WIDE)];
    const snowshoe_elligator_secret_call given = {target->run, k1, c, e, k2, v, r};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !k1 || !c || !e ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(snowshoe_elligator_secret_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_WIDE));
    restore_timing(timing);
    mark_written(r, 64);
    if (status != GHARIAL_OK) {
        memset(r, 0, 64);
    }
    return status;
}
