/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int gls254_swift_encaps_function(uint8_t ct[64], uint8_t ss[32], const uint8_t pk[64],
    const uint8_t *seed);
#define DECLARE(target, ...) gls254_swift_encaps_function BODY_OF(target, gls254_swift_encaps);
#define ROW(target, ...) \
    {BODY_OF(target, gls254_swift_encaps), WIPER_OF(target, gls254_swift_encaps, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    gls254_swift_encaps_function *run;
    uint8_t *ct;
    uint8_t *ss;
    const uint8_t *pk;
    const uint8_t *seed;
} gls254_swift_encaps_call;

static OWN_FRAME int gls254_swift_encaps_work(const void *arguments) {
    const gls254_swift_encaps_call *given = arguments;
    uint8_t fresh[32];
    const uint8_t *seed = gharial_seed(fresh, given->seed);
    return seed ? given->run(given->ct, given->ss, given->pk, seed) : GHARIAL_ERROR_NO_RANDOMNESS;
}

int gharial_inner_gls254_swift_encaps(uint8_t ct[64], uint8_t ss[32], const uint8_t pk[64],
    const uint8_t *seed);

int gharial_gls254_swift_encaps(uint8_t ct[64], uint8_t ss[32], const uint8_t pk[64],
    const uint8_t *seed) {
    return gharial_inner_gls254_swift_encaps(ct, ss, pk, seed);
}

int gharial_inner_gls254_swift_encaps(uint8_t ct[64], uint8_t ss[32], const uint8_t pk[64],
    const uint8_t *seed) {
    static const struct code {
        gls254_swift_encaps_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_carry_less_target_index(PACE_LONE)];
    const gls254_swift_encaps_call given = {target->run, ct, ss, pk, seed};
    timing_change timing = fix_timing(NO_VECTOR_PRODUCTS);
    int status = !pk ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(gls254_swift_encaps_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LONE));
    restore_timing(timing);
    mark_written(ct, 64);
    mark_written(ss, 32);
    if (status != GHARIAL_OK) {
        memset(ct, 0, 64);
        memset(ss, 0, 32);
    }
    return status;
}
