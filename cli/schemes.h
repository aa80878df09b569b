#ifndef GHARIAL_CLI_SCHEMES_H
#define GHARIAL_CLI_SCHEMES_H

#include "../keyfile/key_text.h"
#include "internals/internals.h"

enum { LONGEST_POINT = 64, LONGEST_STRING = 64, SEED_BYTES = 32, SECRET_BYTES = 32 };

typedef struct {
    const char *name;
    size_t string_bytes, point_bytes, shared_bytes;
    int (*encode)(uint8_t *out, const uint8_t *point, const uint8_t *seed); /* or NULL */
    const char *encode_advice; /* for whoever has no encoder, or a point that it refuses */
    void (*decode)(uint8_t *point, const uint8_t *in);
    int (*keypair)(uint8_t *pk, uint8_t *sk, const uint8_t *seed);
    int (*dh)(uint8_t *shared, const uint8_t *pk, const uint8_t *sk);
    int (*encaps)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *seed);
    void (*decaps)(uint8_t *ss, const uint8_t *ct, const uint8_t *pk, const uint8_t *sk);
    const observer *observer;

    /* Each is NULL if the library has none. */
    int (*preimage)(uint8_t *string, const uint8_t *point, const uint8_t *seed);
    int (*hide)(uint8_t *string, const uint8_t *u, const uint8_t *seed);
    void (*reveal)(uint8_t *u, const uint8_t *string);
    int (*encode_many)(uint8_t *out, const uint8_t *points, const uint8_t *seeds, size_t count,
                       int *codes);
    void (*decode_many)(uint8_t *points, const uint8_t *in, size_t count);
    int (*dh_many)(uint8_t *shared, const uint8_t *pk, const uint8_t *sk, size_t count, int *codes);
    int (*encaps_many)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *seeds,
                       size_t count, int *codes);
    void (*decaps_many)(uint8_t *ss, const uint8_t *ct, const uint8_t *pk, const uint8_t *sk,
                        size_t count);
} scheme;

/* NULL if there is no such scheme. */
const scheme *scheme_named(const char *name);

const scheme *default_scheme(void);

#endif
