/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int curve1174_dh_function(uint8_t point[64], const uint8_t string[32],
    const uint8_t sk[32]);
#define DECLARE(target, ...) curve1174_dh_function BODY_OF(target, curve1174_dh);
#define ROW(target, ...) \
    {BODY_OF(target, curve1174_dh), WIPER_OF(target, curve1174_dh, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve1174_dh_function *run;
    uint8_t *point;
    const uint8_t *string;
    const uint8_t *sk;
} curve1174_dh_call;

static OWN_FRAME int curve1174_dh_work(const void *arguments) {
    const curve1174_dh_call *given = arguments;
    return given->run(given->point, given->string, given->sk);
}

int gharial_curve1174_dh(uint8_t point[64], const uint8_t string[32], const uint8_t sk[32]) {
    static const struct code {
        curve1174_dh_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_LONE)];
    const curve1174_dh_call given = {target->run, point, string, sk};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !string || !sk ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(curve1174_dh_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_LONE));
    restore_timing(timing);
    mark_written(point, 64);
    if (status != GHARIAL_OK) {
        memset(point, 0, 64);
    }
    return status;
}
