/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef int curve1174_point_to_string_function(uint8_t string[32], const uint8_t point[64],
    uint8_t tweak);
#define DECLARE(target, ...) curve1174_point_to_string_function BODY_OF(target, curve1174_point_to_string);
#define ROW(target, ...) \
    {BODY_OF(target, curve1174_point_to_string), WIPER_OF(target, curve1174_point_to_string, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve1174_point_to_string_function *run;
    uint8_t *string;
    const uint8_t *point;
    const volatile uint8_t *tweak;
} curve1174_point_to_string_call;

static OWN_FRAME int curve1174_point_to_string_work(const void *arguments) {
    const curve1174_point_to_string_call *given = arguments;
    return given->run(given->string, given->point, *given->tweak);
}

int gharial_curve1174_point_to_string(uint8_t string[32], const uint8_t point[64],
    volatile uint8_t tweak) {
    static const struct code {
        curve1174_point_to_string_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const curve1174_point_to_string_call given = {target->run, string, point, &tweak};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    int status = !point ? GHARIAL_ERROR_NULL_ARGUMENT :
        gharial_run_and_wipe(curve1174_point_to_string_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    tweak = 0; /* the wipe does not reach this frame */
    restore_timing(timing);
    mark_written(string, 32);
    if (status != GHARIAL_OK) {
        memset(string, 0, 32);
    }
    return status;
}
