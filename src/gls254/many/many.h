/* GLS254 for up to MANY items at a time. Each step runs over all of them, an item to a lane, and
 * they share its inversion. The formulas are those of src/gls254/, and so are the results. */
#include "base/libc.h"
#include "base/stream.h"
#include "gls254/internal.h"
#include "gls254_constants.h"

#ifndef GHARIAL_GLS254_MANY_MANY_H
#define GHARIAL_GLS254_MANY_MANY_H

typedef struct {
    const gls254_scheme *single;
    /* It skips an item whose code is an error already. The other points must be valid. */
    void (*encode)(uint8_t *out, const gls254_point points[], const chunk seeds[], size_t count,
                   int codes[]);
    void (*decode)(uint8_t *points, const uint8_t *in, size_t count);
} many_scheme;

enum { MOST_INVERSES = 2 * MANY };

/* So many tables fit the first cache together. */
enum { TABLES_AT_ONCE = 16 };

typedef union {
    gls254_extended rows[WINDOW_ENTRIES * TABLES_AT_ONCE]; /* P of every item, then 2P, and so on */
    gls254_multiples tables[TABLES_AT_ONCE]; /* and at last those of each item together */
} table_space;

/* The nonce of item i is the tag, and then the context that lies i strides on. */
typedef struct {
    const char *tag;
    const uint8_t *contexts;
    size_t stride;
} stream_names;

/* One attempt at each key pair. */
typedef struct {
    chunk scalars[MANY];
    chunk seeds[MANY]; /* for the encoder */
    int codes[MANY];
} draws;

#endif

#ifndef GHARIAL_GLS254_MANY_MANY_FOR_TARGET
#define GHARIAL_GLS254_MANY_MANY_FOR_TARGET

extern const many_scheme TARGET(squared_many), TARGET(swift_many), TARGET(compact_many);

/* inverse.c */

/* Of the element at the start of each record. r needs room for a multiple of four. */
OWN_FRAME void TARGET(invert_many)(gf254 r[], const void *records, size_t record_bytes,
                                   size_t count);

/* group.c */

/* The points must be valid. A stride of 0 gives them all the same scalar. */
OWN_FRAME void TARGET(mul_many)(gls254_point points[], const uint8_t *scalars, size_t stride,
                                size_t count);
OWN_FRAME void TARGET(mul_base_many)(gls254_point points[], const chunk scalars[], size_t count);

/* keys.c */

OWN_FRAME void TARGET(keypair_many)(const many_scheme *scheme, uint8_t *pk, uint8_t *sk,
                                    const uint8_t *seeds, size_t count, int codes[]);
OWN_FRAME void TARGET(dh_many)(const many_scheme *scheme, uint8_t *shared, const uint8_t *pk,
                               const uint8_t *sk, size_t count, int codes[]);
OWN_FRAME void TARGET(encaps_many)(const many_scheme *scheme, uint8_t *ct, uint8_t *ss,
                                   const uint8_t *pk, const uint8_t *seeds, size_t count,
                                   int codes[]);
OWN_FRAME void TARGET(decaps_many)(const many_scheme *scheme, uint8_t *ss, const uint8_t *ct,
                                   const uint8_t *pk, const uint8_t sk[32], size_t count);

/* As in gls254/keys.h, each scheme does this in a file of its own. */
#define DEFINE_MANY_KEY_BODIES(S, N)                                                               \
    void BODY(gls254_##S##_keypair_many)(uint8_t *pk, uint8_t *sk, const uint8_t *seeds,           \
                                         size_t count, int *codes) {                               \
        TARGET(keypair_many)(&TARGET(S##_many), pk, sk, seeds, count, codes);                      \
    }                                                                                              \
    void BODY(gls254_##S##_dh_many)(uint8_t *shared, const uint8_t *pk, const uint8_t *sk,         \
                                    size_t count, int *codes) {                                    \
        TARGET(dh_many)(&TARGET(S##_many), shared, pk, sk, count, codes);                          \
    }                                                                                              \
    void BODY(gls254_##S##_encaps_many)(uint8_t *ct, uint8_t *ss, const uint8_t *pk,               \
                                        const uint8_t *seeds, size_t count, int *codes) {          \
        TARGET(encaps_many)(&TARGET(S##_many), ct, ss, pk, seeds, count, codes);                   \
    }                                                                                              \
    void BODY(gls254_##S##_decaps_many)(uint8_t *ss, const uint8_t *ct, const uint8_t pk[N],       \
                                        const uint8_t sk[32], size_t count) {                      \
        TARGET(decaps_many)(&TARGET(S##_many), ss, ct, pk, sk, count);                             \
    }

#endif
