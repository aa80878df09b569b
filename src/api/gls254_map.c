/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "entry.h"

typedef void gls254_map_function(uint8_t point[64], const uint8_t w[32]);
#define DECLARE(target, ...) gls254_map_function BODY_OF(target, gls254_map);
#define ROW(target, ...) \
    {BODY_OF(target, gls254_map), WIPER_OF(target, gls254_map, 0)},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    gls254_map_function *run;
    uint8_t *point;
    const uint8_t *w;
} gls254_map_call;

static OWN_FRAME int gls254_map_work(const void *arguments) {
    const gls254_map_call *given = arguments;
    given->run(given->point, given->w);
    return GHARIAL_OK;
}

void gharial_gls254_map(uint8_t point[64], const uint8_t w[32]) {
    static const struct code {
        gls254_map_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    const struct code *target = &targets[gharial_carry_less_target_index(PACE_USUAL)];
    const gls254_map_call given = {target->run, point, w};
    timing_change timing = fix_timing(NO_VECTOR_PRODUCTS);
    gharial_run_and_wipe(gls254_map_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(point, 64);
}
