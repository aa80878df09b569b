#ifndef GHARIAL_CLI_SCHEMES_H
#define GHARIAL_CLI_SCHEMES_H

#include <stddef.h>
#include <stdint.h>

enum { POINT_BYTES = 64, LONGEST_STRING = 64, SEED_BYTES = 32 };

typedef struct {
    const char *name;
    size_t string_bytes;
    int (*encode)(uint8_t *out, const uint8_t *point, const uint8_t *seed);
    void (*decode)(uint8_t *point, const uint8_t *in);
} scheme;

#define SCHEME_NAMES "squared"

/* NULL if there is no such scheme. */
const scheme *scheme_named(const char *name, size_t length);

const scheme *default_scheme(void);

#endif
