/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef void curve1174_string_to_point_function(uint8_t point[64], const uint8_t string[32]);
#define DECLARE(target, ...) curve1174_string_to_point_function BODY_OF(target, curve1174_string_to_point);
#define ROW(target, ...) \
    {BODY_OF(target, curve1174_string_to_point), WIPER_OF(target, curve1174_string_to_point, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    curve1174_string_to_point_function *run;
    uint8_t *point;
    const uint8_t *string;
} curve1174_string_to_point_call;

static OWN_FRAME int curve1174_string_to_point_work(const void *arguments) {
    const curve1174_string_to_point_call *given = arguments;
    given->run(given->point, given->string);
    return GHARIAL_OK;
}

void gharial_curve1174_string_to_point(uint8_t point[64], const uint8_t string[32]) {
    static const struct code {
        curve1174_string_to_point_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_target_index(PACE_USUAL)];
    const curve1174_string_to_point_call given = {target->run, point, string};
    timing_change timing = fix_timing(VECTOR_PRODUCTS);
    gharial_run_and_wipe(curve1174_string_to_point_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(point, 64);
}
