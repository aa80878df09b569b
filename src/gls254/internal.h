/* What the files of this folder offer each other. They are compiled once for each target. */
#include <stdbool.h>

#include "api/bodies.h"
#include "base/kem_hash.h"
#include "base/lanes.h"

#ifndef GHARIAL_GLS254_INTERNAL_H
#define GHARIAL_GLS254_INTERNAL_H

/* Where T is in a gls254_extended. */
enum { T_OFFSET = 96 };

#define COLUMNS 4 /* of the comb */
enum { WINDOW_ENTRIES = sizeof(gls254_multiples) / sizeof(gls254_entry) };

typedef struct {
    kem_format format;
    const char *keypair_tag;
    /* The point must be valid. */
    int (*encode)(uint8_t *out, const uint8_t point[64], const uint8_t seed[32]);
    void (*decode)(uint8_t *point, const uint8_t *in);
} gls254_scheme;

#define SCHEME_ROW(name, NAME, string_bytes, encode, decode)                                       \
    {KEM_FORMAT("gls254" #name, string_bytes, GLS254_##NAME##_ENCAPS_TAG),                         \
     GLS254_##NAME##_KEYPAIR_TAG, encode, decode}

/* These two read fully reduced values. */

static inline unsigned trace_of(const gf254 x) { return x[16] & 1U; }

static inline unsigned sign_of(const gls254_point p) { return (p[0] ^ p[32]) & 1U; }

static inline void set_spare_bits(gls254_chunk c, unsigned spare) {
    c[15] = (uint8_t)((c[15] & 0x7f) | (spare & 1) << 7);
    c[31] = (uint8_t)((c[31] & 0x7f) | (spare & 2) << 6);
}

#endif

#ifndef GHARIAL_GLS254_INTERNAL_FOR_TARGET
#define GHARIAL_GLS254_INTERNAL_FOR_TARGET

extern const gls254_scheme TARGET(squared), TARGET(squared_vartime), TARGET(swift), TARGET(compact);

/* 0 for a valid point, else the first thing that is wrong with it. The result is public. */
OWN_FRAME int TARGET(point_check)(const uint8_t point[64], bool identity_allowed);

/* The same, given the point's gls254_equation. */
OWN_FRAME int TARGET(point_check_given)(const uint8_t point[64], const gf254 difference,
                                        bool identity_allowed);

/* The point must be valid. */
OWN_FRAME void TARGET(point_mul)(uint8_t out[64], const uint8_t scalar[32],
                                 const uint8_t point[64]);

/* Column j counts 2^j times in that multiple of the generator. */
OWN_FRAME void TARGET(comb_columns)(gls254_extended columns[COLUMNS], const uint8_t scalar[32]);

static inline void TARGET(retract)(uint8_t out[64], const gls254_extended p) {
    gf254 inverse;
    /* The batch kernel's code and tables are in the cache already. */
    TARGET(gf254_inv_batch)(&inverse, (const gf254 *)(p + T_OFFSET), 1);
    TARGET(gls254_retract)(out, p, inverse);
}

static inline int TARGET(check_and_encode)(const gls254_scheme *scheme, uint8_t *out,
                                           const uint8_t point[64], const uint8_t seed[32]) {
    int status = TARGET(point_check)(point, false);
    return status ? status : scheme->encode(out, point, seed);
}

#endif
