/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int snowshoe_elligator_encrypt_function(const uint8_t k[32], const uint8_t e[128],
    uint8_t c[64]);
#define DECLARE(target, ...) snowshoe_elligator_encrypt_function BODY_OF(target, snowshoe_elligator_encrypt);
#define ROW(target, ...) \
    {BODY_OF(target, snowshoe_elligator_encrypt), WIPER_OF(target, snowshoe_elligator_encrypt, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    snowshoe_elligator_encrypt_function *run;
    const uint8_t *k;
    const uint8_t *e;
    uint8_t *c;
} snowshoe_elligator_encrypt_call;

static OWN_FRAME int snowshoe_elligator_encrypt_work(const void *arguments) {
    const snowshoe_elligator_encrypt_call *given = arguments;
    return given->run(given->k, given->e, given->c);
}

int gharial_snowshoe_elligator_encrypt(const uint8_t k[32], const uint8_t e[128],
    uint8_t c[64]) {
    static const struct code {
        snowshoe_elligator_encrypt_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_LONE)];
    const snowshoe_elligator_encrypt_call given = {target->run, k, e, c};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !k || !e ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(snowshoe_elligator_encrypt_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LONE));
    restore_timing(timing);
    mark_written(c, 64);
    if (status != GHARIAL_OK) {
        memset(c, 0, 64);
    }
    return status;
}
