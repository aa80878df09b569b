/* Rejection sampling, as the 64-byte encoders do it: a candidate from the stream is the first
 * half of the string, and the scheme looks for a second half that completes it. */
#include "base/libc.h"
#include "base/secret.h"
#include "base/stream.h"
#include "internal.h"

#ifndef GHARIAL_GLS254_SAMPLER_H
#define GHARIAL_GLS254_SAMPLER_H

/* Candidates share their inversions in batches. Chunk 0 is the header, not a candidate, so the
 * first batch has room to invert the x of the point too. */
enum { MOST_CANDIDATES = 512, HEADER_TORSION_BIT = 4 };

typedef struct {
    const char *tag; /* of one letter */
    refill_size refill;
    /* The one value that each candidate needs inverted before anything else. */
    void (*denominators)(gf254 r[], const gls254_chunk candidates[], size_t count);
    /* The first candidate that can be completed, as r says; `count` if there is none. */
    size_t (*search)(gls254_slot r[], const gls254_twins target, const gls254_chunk candidates[],
                     const gf254 denominators[], const gf254 inverses[], size_t count);
    unsigned (*root)(const gls254_point target, const gls254_chunk candidate);
    void (*invert_all)(gf254 r[], const gf254 a[], size_t count);
    bool vartime;
} sampler;

/* The first candidate that has a slot, or `count` if none has. */
static inline size_t first_accepted(const gls254_slot slots[], size_t count) {
    size_t first = count;
    for (size_t i = count; i-- > 0;) {
        unsigned accepted = slots[i][0] & 1U;
        DECLASSIFY(accepted, candidate_accepted);
        first ^= (first ^ i) & (0 - (size_t)accepted); /* a branch would be mispredicted */
    }
    return first;
}

/* Which of the two roots the second half is: for squared, and for swift. */

static inline unsigned root_by_candidate(const gls254_point target, const gls254_chunk candidate) {
    (void)target;
    return candidate[15] >> 7; /* its lower spare bit */
}

static inline unsigned root_by_sign(const gls254_point target, const gls254_chunk candidate) {
    (void)candidate;
    return sign_of(target);
}

/* The second half of the string holds the winner's preimage already. */
static inline void finish_string(uint8_t out[64], const gls254_chunk winner, unsigned root,
                                 unsigned header) {
    out[32] ^= (uint8_t)root;
    memcpy(out, winner, CHUNK_BYTES);
    set_spare_bits(out, header);
    set_spare_bits(out + 32, header >> 2);
}

#endif

#ifndef GHARIAL_GLS254_SAMPLER_FOR_TARGET
#define GHARIAL_GLS254_SAMPLER_FOR_TARGET

/* Encodes a valid point. */
SPECIALISED int TARGET(sample)(uint8_t out[64], const gls254_point point, const uint8_t seed[32],
                               const sampler *scheme) {
    stream coins;
    gls254_twins target;
    gf254 denominators[BATCH];
    gf254 inverses[BATCH];
    gls254_slot slots[BATCH];
    unsigned header = 0;

    stream_start(&coins, seed, scheme->tag, 1, point + 32);
    memcpy(denominators[0], point, sizeof(gf254));
    for (unsigned number = 0; number <= MOST_CANDIDATES; number += BATCH) {
        const chunk *chunks = TARGET(stream_read)(&coins, number, scheme->refill);
        size_t skip = number == 0 ? 1 : 0; /* the header */
        size_t count = number == MOST_CANDIDATES ? 1 : BATCH - skip;
        const chunk *candidates = chunks + skip;

        size_t unneeded = 0;
        if (number == 0) {
            header = chunks[0][0];
            /* squared reads only the point from the target, so without T it needs no 1/x. */
            unneeded = scheme->vartime && !(header >> HEADER_TORSION_BIT & 1);
        }

        scheme->denominators(denominators + skip, candidates, count);
        scheme->invert_all(inverses + unneeded, denominators + unneeded, skip + count - unneeded);
        if (unneeded) {
            memcpy(target, point, sizeof(gls254_point));
        } else if (number == 0) {
            TARGET(gls254_add_torsion)(target, point, inverses[0], header >> HEADER_TORSION_BIT);
        }
        size_t winner =
            scheme->search(slots, target, candidates, denominators + skip, inverses + skip, count);
        if (winner < count) {
            TARGET(gls254_preimage)(out + 32, slots[winner]);
            finish_string(out, candidates[winner], scheme->root(target, candidates[winner]),
                          header);
            return GHARIAL_OK;
        }
    }
    return GHARIAL_ERROR_NO_CANDIDATE;
}

#endif
