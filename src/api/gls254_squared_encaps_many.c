/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "batch.h"

int gharial_inner_gls254_squared_encaps(uint8_t ct[64], uint8_t ss[32], const uint8_t pk[64],
    const uint8_t *seed);

typedef void gls254_squared_encaps_many_function(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
    const uint8_t *seeds, size_t count, int *codes);
#define DECLARE(target, ...) gls254_squared_encaps_many_function BODY_OF(target, gls254_squared_encaps_many);
#define ROW(target, ...) \
    {BODY_OF(target, gls254_squared_encaps_many), WIPER_OF(target, gls254_squared_encaps_many, sizeof(batch_slice))},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    gls254_squared_encaps_many_function *run;
    uint8_t *ct;
    uint8_t *ss;
    const uint8_t *pk;
    batch whole;
} gls254_squared_encaps_many_call;

static OWN_FRAME int gls254_squared_encaps_many_work(const void *arguments) {
    const gls254_squared_encaps_many_call *given = arguments;
    batch_slice slice = {0};
    while (gharial_next_slice(&slice, &given->whole)) {
        given->run(given->ct + 64 * slice.first,
                   given->ss + 32 * slice.first,
                   given->pk + 64 * slice.first,
                   slice.seeds,
                   slice.count, slice.codes);
    }
    return slice.status;
}

int gharial_gls254_squared_encaps_many(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
    const uint8_t *seeds, size_t count, int *codes) {
    static const struct code {
        gls254_squared_encaps_many_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    if (count < 2) {
        return count ? only_code(codes, gharial_inner_gls254_squared_encaps(ct, ss, pk, seeds)) : GHARIAL_OK;
    }
    const struct code *target = &targets[gharial_carry_less_target_index(PACE_USUAL)];
    const batch whole = {
        .count = count,
        .outputs = {{ct, 64}, {ss, 32}},
        .codes = codes,
        .is_seeded = true,
        .seeds = seeds,
    };
    if (!pk) {
        return gharial_refuse_batch(&whole, GHARIAL_ERROR_NULL_ARGUMENT);
    }
    const gls254_squared_encaps_many_call given = {target->run, ct, ss, pk, whole};
    timing_change timing = fix_timing(NO_VECTOR_PRODUCTS);
    int status = gharial_run_and_wipe(gls254_squared_encaps_many_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(ct, 64 * count);
    mark_written(ss, 32 * count);
    return status;
}
