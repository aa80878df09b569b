/* The Elligator Squared encoder, for both kinds of arithmetic. The file that includes this defines
 * VARIANT(name) as the constant-time symbol or its _vartime twin, and IS_VARTIME. */
#include "sampler.h"

static size_t VARIANT(squared_search)(gls254_slot r[], const gls254_twins target,
                                      const gls254_chunk candidates[], const gf254 c[],
                                      const gf254 c_inverses[], size_t count) {
    gls254_point mapped[BATCH];
    gf254 denominators[BATCH];
    gf254 inverses[BATCH];
    TARGET(gls254_map)(mapped, c, c_inverses, count);
    TARGET(gls254_squared_denominator)(denominators, target, mapped, count);
    VARIANT(gf254_inv_batch)(inverses, denominators, count);
    /* The rest of the addition costs more than a mispredicted branch, so stop at the winner. */
    for (size_t i = 0; i < count; i += GLS254_LANES) {
        size_t lanes = smaller(count - i, GLS254_LANES);
        TARGET(gls254_squared_slot)(r + i, target, mapped + i, inverses + i, candidates + i, lanes);
        size_t winner = first_accepted(r + i, lanes);
        if (winner < lanes) {
            return i + winner;
        }
    }
    return count;
}

static int VARIANT(squared_encode)(uint8_t *out, const uint8_t point[64], const uint8_t seed[32]) {
    static const sampler squared = {
        .tag = GLS254_SQUARED_ENCODE_TAG,
        .refill = EIGHT_CHUNKS,
        .denominators = TARGET(gls254_map_denominator),
        .search = VARIANT(squared_search),
        .root = root_by_candidate,
        .invert_all = VARIANT(gf254_inv_batch),
        .vartime = IS_VARTIME,
    };
    return TARGET(sample)(out, point, seed, &squared);
}
