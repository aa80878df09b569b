#include "gls254/sampler.h"
#include "sampler.h"

static void TARGET(squared_slots)(gls254_slot r[], const gls254_twins targets[],
                                  const chunk candidates[], size_t count) {
    gf254 denominators[RUN];
    gf254 inverses[RUN];
    gls254_point mapped[RUN];
    gls254_point points[RUN];
    for (size_t i = 0; i < count; i++) {
        memcpy(points[i], targets[i], sizeof *points);
    }
    TARGET(gls254_map_denominator)(denominators, candidates, count);
    TARGET(invert_many)(inverses, denominators, sizeof *denominators, count);
    TARGET(gls254_map)(mapped, denominators, inverses, count);
    TARGET(gls254_squared_denominator_each)(denominators, points, mapped, count);
    TARGET(invert_many)(inverses, denominators, sizeof *denominators, count);
    TARGET(gls254_squared_slot_each)(r, points, mapped, inverses, candidates, count);
}

static void TARGET(squared_encode_many)(uint8_t *out, const gls254_point points[],
                                        const chunk seeds[], size_t count, int codes[]) {
    static const many_sampler squared = {GLS254_SQUARED_ENCODE_TAG, TARGET(squared_slots),
                                         root_by_candidate};
    TARGET(sample_many)(&squared, out, points, seeds, count, codes);
}

void BODY(gls254_squared_decode_many)(uint8_t *points, const uint8_t *in, size_t count) {
    gf254 inverses[2 * MANY];
    gls254_twins summands[2 * MANY];
    union {
        gf254 c[2 * MANY];
        gls254_fraction sums[MANY];
    } step;
    TARGET(gls254_map_denominator)(step.c, (const gls254_chunk *)in, 2 * count);
    TARGET(invert_many)(inverses, step.c, sizeof *step.c, 2 * count);
    TARGET(gls254_map_twins)(summands, step.c, inverses, 2 * count);
    TARGET(gls254_squared_sum)(step.sums, (const gls254_summands *)summands, count);
    TARGET(invert_many)(inverses, step.sums, sizeof *step.sums, count);
    TARGET(gls254_resolve)((gls254_point *)points, step.sums, inverses, count);
}

const many_scheme TARGET(squared_many) = {&TARGET(squared), TARGET(squared_encode_many),
                                          BODY(gls254_squared_decode_many)};

void BODY(gls254_squared_encode_many)(uint8_t *out, const uint8_t *points, const uint8_t *seeds,
                                      size_t count, int *codes) {
    TARGET(check_and_encode_many)(&TARGET(squared_many), out, points, seeds, count, codes);
}
