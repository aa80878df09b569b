/* SPDX-License-Identifier: 0BSD */
/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "batch.h"

void gharial_inner_gls254_swift_decode(uint8_t point[64], const uint8_t in[64]);

typedef void gls254_swift_decode_many_function(uint8_t *points, const uint8_t *in,
    size_t count);
#define DECLARE(target, ...) gls254_swift_decode_many_function BODY_OF(target, gls254_swift_decode_many);
#define ROW(target, ...) \
    {BODY_OF(target, gls254_swift_decode_many), WIPER_OF(target, gls254_swift_decode_many, sizeof(batch_slice))},
FOR_EACH_TARGET(DECLARE)
#undef DECLARE

typedef struct {
    gls254_swift_decode_many_function *run;
    uint8_t *points;
    const uint8_t *in;
    batch whole;
} gls254_swift_decode_many_call;

static OWN_FRAME int gls254_swift_decode_many_work(const void *arguments) {
    const gls254_swift_decode_many_call *given = arguments;
    batch_slice slice = {0};
    while (gharial_next_slice(&slice, &given->whole)) {
        given->run(given->points + 64 * slice.first,
                   given->in + 64 * slice.first,
                   slice.count);
    }
    return slice.status;
}

void gharial_gls254_swift_decode_many(uint8_t *points, const uint8_t *in, size_t count) {
    static const struct code {
        gls254_swift_decode_many_function *run;
        wiper wipe;
    } targets[] = {FOR_EACH_TARGET(ROW)};
#undef ROW
    if (count < 2) {
        if (count) {
            gharial_inner_gls254_swift_decode(points, in);
        }
        return;
    }
    const struct code *target = &targets[gharial_carry_less_target_index(PACE_USUAL)];
    const batch whole = {
        .count = count,
    };
    const gls254_swift_decode_many_call given = {target->run, points, in, whole};
    timing_change timing = fix_timing(NO_VECTOR_PRODUCTS);
    gharial_run_and_wipe(gls254_swift_decode_many_work, &given, &target->wipe,
        gharial_foreign_wipe(PACE_USUAL));
    restore_timing(timing);
    mark_written(points, 64 * count);
}
