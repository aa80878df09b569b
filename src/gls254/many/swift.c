/* The swift encoding, and compact, which is one candidate of swift with t fixed to t0. */
#include "gls254/sampler.h"
#include "gls254_constants.h"
#include "sampler.h"

static void TARGET(swift_slots)(gls254_slot r[], const gls254_twins targets[],
                                const chunk candidates[], size_t count) {
    gf254 denominators[RUN];
    gf254 inverses[RUN];
    TARGET(gls254_swift_denominator)(denominators, candidates, count);
    TARGET(invert_many)(inverses, denominators, sizeof *denominators, count);
    TARGET(gls254_swift_slot_each)(r, targets, candidates, inverses, count);
}

static void TARGET(swift_encode_many)(uint8_t *out, const gls254_point points[],
                                      const chunk seeds[], size_t count, int codes[]) {
    static const many_sampler swift = {GLS254_SWIFT_ENCODE_TAG, TARGET(swift_slots), root_by_sign};
    TARGET(sample_many)(&swift, out, points, seeds, count, codes);
}

void BODY(gls254_swift_decode_many)(uint8_t *points, const uint8_t *in, size_t count) {
    gls254_divisors divisors[MANY];
    gls254_divisors inverses[MANY];
    const gls254_string *strings = (const gls254_string *)in;
    TARGET(gls254_swift_divisors)(divisors, strings, count);
    TARGET(invert_many)((gf254 *)inverses, divisors, sizeof(gf254), 2 * count);
    TARGET(gls254_swift_point)((gls254_point *)points, strings, inverses, count);
}

/* A seed is its own header. */
static void TARGET(compact_try_many)(uint8_t *out, const gls254_point points[], const chunk seeds[],
                                     size_t count, int codes[]) {
    static const gls254_chunk t0 = T0_BYTES;
    gls254_twins targets[MANY];
    gls254_slot found[MANY];
    chunk chunks[MANY];
    TARGET(choose_targets)(targets, points, seeds, count);
    for (size_t i = 0; i < count; i++) {
        memcpy(chunks[i], t0, sizeof t0);
        set_spare_bits(chunks[i], seeds[i][0] >> 2U); /* the index of the slot */
    }
    TARGET(swift_slots)(found, targets, chunks, count);
    TARGET(gls254_preimage_each)((gf254 *)out, found, count);
    for (size_t i = 0; i < count; i++) {
        out[32 * i] ^= (uint8_t)sign_of(targets[i]);
        set_spare_bits(out + 32 * i, seeds[i][0]);
        if (codes[i] == GHARIAL_OK && first_accepted(found + i, 1) != 0) {
            codes[i] = GHARIAL_ERROR_NO_CANDIDATE;
        }
    }
}

static void TARGET(compact_decode_many)(uint8_t *points, const uint8_t *in, size_t count) {
    static const gls254_chunk t0 = T0_BYTES;
    for (size_t i = 0; i < count; i++) {
        memcpy(points + 64 * i, t0, sizeof t0);
        memcpy(points + 64 * i + 32, in + 32 * i, 32);
    }
    BODY(gls254_swift_decode_many)(points, points, count);
}

const many_scheme TARGET(swift_many) = {&TARGET(swift), TARGET(swift_encode_many),
                                        BODY(gls254_swift_decode_many)};
const many_scheme TARGET(compact_many) = {&TARGET(compact), TARGET(compact_try_many),
                                          TARGET(compact_decode_many)};

void BODY(gls254_swift_encode_many)(uint8_t *out, const uint8_t *points, const uint8_t *seeds,
                                    size_t count, int *codes) {
    TARGET(check_and_encode_many)(&TARGET(swift_many), out, points, seeds, count, codes);
}
