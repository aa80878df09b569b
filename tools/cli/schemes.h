#ifndef GHARIAL_CLI_SCHEMES_H
#define GHARIAL_CLI_SCHEMES_H

#include <stddef.h>
#include <stdint.h>

enum { POINT_BYTES = 64, LONGEST_STRING = 64, SEED_BYTES = 32, SECRET_BYTES = 32 };

typedef struct {
    const char *name;
    size_t string_bytes;
    int (*encode)(uint8_t *out, const uint8_t *point, const uint8_t *seed); /* or NULL */
    void (*decode)(uint8_t *point, const uint8_t *in);
    int (*keypair)(uint8_t *pk, uint8_t *sk, const uint8_t *seed);
    int (*dh)(uint8_t *shared, const uint8_t *pk, const uint8_t *sk);
    int (*encaps)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *seed);
    void (*decaps)(uint8_t *ss, const uint8_t *ct, const uint8_t *pk, const uint8_t *sk);
} scheme;

#define SCHEME_NAMES "squared, swift or compact"

/* NULL if there is no such scheme. */
const scheme *scheme_named(const char *name, size_t length);

const scheme *default_scheme(void);

#endif
