/* The GLS254 functions of one target. They are those of gharial.h, except that a seed is never
 * NULL, that the caller checks points first, and that it wipes the stack afterwards. */
#ifndef GHARIAL_GLS254_BACKEND_H
#define GHARIAL_GLS254_BACKEND_H

#include <stdint.h>

typedef int encode_function(uint8_t out[64], const uint8_t point[64], const uint8_t seed[32]);
typedef void decode_function(uint8_t *point, const uint8_t *in);

typedef struct {
    encode_function *encode;
    decode_function *decode;
} gls254_scheme;

typedef struct {
    int (*check)(const uint8_t point[64]);
    decode_function *map;
    const gls254_scheme *squared, *squared_vartime;
    void (*wipe_shallow)(void);
    void (*wipe_encoder)(void);
} gls254_backend;

#endif
