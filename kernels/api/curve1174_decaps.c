/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "api.h"

typedef void body(uint8_t ss[32], const uint8_t ct[32], const uint8_t pk[32],
    const uint8_t sk[32]);
#define DECLARE(target, ...) DECLARE_CODE(target, curve1174_decaps, wipe_deepest)
#define ROW(target, ...) CODE_ROW(target, curve1174_decaps, wipe_deepest)
FOR_EACH_TARGET(DECLARE)

void gharial_curve1174_decaps(uint8_t ss[32], const uint8_t ct[32], const uint8_t pk[32],
    const uint8_t sk[32]) {
    static const struct code {
        body *run;
        void (*wipe)(void);
    } targets[] = {FOR_EACH_TARGET(ROW)};
    const struct code *target = &targets[gharial_target_index(PACE_LONE)];
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    target->run(ss, ct, pk, sk);
    WIPE(target, PACE_LONE);
    restore_timing(timing);
    mark_written(ss, 32);
}
