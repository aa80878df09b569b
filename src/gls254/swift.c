/* The swift encoding, and compact, which is one candidate of swift with t fixed to t0. */
#include "gls254_constants.h"
#include "sampler.h"

static size_t TARGET(swift_search)(gls254_slot r[], const gls254_twins target,
                                   const gls254_chunk candidates[], const gf254 denominators[],
                                   const gf254 inverses[], size_t count) {
    (void)denominators;
    TARGET(gls254_swift_slot)(r, target, candidates, inverses, count);
    return first_accepted(r, count);
}

static int TARGET(swift_encode)(uint8_t *out, const uint8_t point[64], const uint8_t seed[32]) {
    static const sampler swift = {
        .tag = GLS254_SWIFT_ENCODE_TAG,
        .refill = FOUR_CHUNKS,
        .denominators = TARGET(gls254_swift_denominator),
        .search = TARGET(swift_search),
        .root = root_by_sign,
        .invert_all = TARGET(gf254_inv_batch),
    };
    return TARGET(sample)(out, point, seed, &swift);
}

void BODY(gls254_swift_decode)(uint8_t point[64], const uint8_t in[64]) {
    TARGET(gls254_swift_decode)(point, in, in + 32);
}

/* Fails for half of all points. Only byte 0 of the seed counts. */
static int TARGET(compact_try)(uint8_t *out, const uint8_t point[64], const uint8_t seed[32]) {
    unsigned header = seed[0];
    gls254_chunk t = T0_BYTES;
    gls254_twins target;
    gf254 denominators[2];
    gf254 inverses[2];
    gls254_slot slot;

    set_spare_bits(t, header >> 2); /* the index of the slot */
    memcpy(denominators[0], point, sizeof(gf254));
    TARGET(gls254_swift_denominator)(denominators + 1, &t, 1);
    TARGET(gf254_inv_batch)(inverses, denominators, 2);
    TARGET(gls254_add_torsion)(target, point, inverses[0], header >> HEADER_TORSION_BIT);
    TARGET(gls254_swift_slot)(&slot, target, &t, inverses + 1, 1);
    if (first_accepted(&slot, 1) != 0) {
        return GHARIAL_ERROR_NO_CANDIDATE;
    }
    TARGET(gls254_preimage)(out, slot);
    out[0] ^= (uint8_t)sign_of(target);
    set_spare_bits(out, header);
    return GHARIAL_OK;
}

void BODY(gls254_compact_decode)(uint8_t point[64], const uint8_t in[32]) {
    static const gls254_chunk t = T0_BYTES;
    TARGET(gls254_swift_decode)(point, t, in);
}

const gls254_scheme TARGET(swift) = SCHEME_ROW(swift, SWIFT, 64, TARGET(swift_encode),
                                               BODY(gls254_swift_decode));
const gls254_scheme TARGET(compact) = SCHEME_ROW(compact, COMPACT, 32, TARGET(compact_try),
                                                 BODY(gls254_compact_decode));

int BODY(gls254_swift_encode)(uint8_t out[64], const uint8_t point[64], const uint8_t *seed) {
    return TARGET(check_and_encode)(&TARGET(swift), out, point, seed);
}
