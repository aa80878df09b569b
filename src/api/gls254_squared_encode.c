/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int gls254_squared_encode_function(uint8_t out[64], const uint8_t point[64],
    const uint8_t *seed);
#define DECLARE(target, ...) gls254_squared_encode_function BODY_OF(target, gls254_squared_encode);
#define ROW(target, ...) \
    {BODY_OF(target, gls254_squared_encode), WIPER_OF(target, gls254_squared_encode, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    gls254_squared_encode_function *run;
    uint8_t *out;
    const uint8_t *point;
    const uint8_t *seed;
} gls254_squared_encode_call;

static OWN_FRAME int gls254_squared_encode_work(const void *arguments) {
    const gls254_squared_encode_call *given = arguments;
    uint8_t fresh[32];
    const uint8_t *seed = gharial_seed(fresh, given->seed);
    return seed ? given->run(given->out, given->point, seed) : GHARIAL_ERROR_NO_RANDOMNESS;
}

int gharial_inner_gls254_squared_encode(uint8_t out[64], const uint8_t point[64],
    const uint8_t *seed);

int gharial_gls254_squared_encode(uint8_t out[64], const uint8_t point[64],
    const uint8_t *seed) {
    return gharial_inner_gls254_squared_encode(out, point, seed);
}

int gharial_inner_gls254_squared_encode(uint8_t out[64], const uint8_t point[64],
    const uint8_t *seed) {
    static const struct code {
        gls254_squared_encode_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_carry_less_target_index(PACE_USUAL)];
    const gls254_squared_encode_call given = {target->run, out, point, seed};
    timing_change timing = fix_timing(NO_VECTOR_PRODUCTS);
    int status = !point ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(gls254_squared_encode_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(out, 64);
    if (status != GHARIAL_OK) {
        memset(out, 0, 64);
    }
    return status;
}
