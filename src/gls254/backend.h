/* The GLS254 functions of one target. They are those of gharial.h, but leave four things to the
 * caller: a seed that is not NULL, checking points, zeroing outputs after an error, and wiping. */
#ifndef GHARIAL_GLS254_BACKEND_H
#define GHARIAL_GLS254_BACKEND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef void to_point_function(uint8_t *point, const uint8_t *in);

typedef struct {
    const char *name;
    size_t name_bytes; /* with the terminating zero */
    size_t string_bytes;
    int (*encode)(uint8_t *out, const uint8_t point[64], const uint8_t seed[32]);
    to_point_function *decode;
} gls254_scheme;

#define SCHEME_NAME(name) name, sizeof name

/* 0 for a valid point, else the first thing that is wrong with it. The result is public. */
typedef int check_function(const uint8_t point[64], bool identity_allowed);
typedef void add_function(uint8_t out[64], const uint8_t p[64], const uint8_t q[64]);
typedef void mul_function(uint8_t out[64], const uint8_t scalar[32], const uint8_t point[64]);
typedef int keypair_function(const gls254_scheme *scheme, uint8_t *pk, uint8_t sk[32],
                             const uint8_t seed[32]);
typedef int dh_function(const gls254_scheme *scheme, uint8_t shared[32], const uint8_t *pk,
                        const uint8_t sk[32]);
typedef int encaps_function(const gls254_scheme *scheme, uint8_t *ct, uint8_t ss[32],
                            const uint8_t *pk, const uint8_t seed[32]);
typedef void decaps_function(const gls254_scheme *scheme, uint8_t ss[32], const uint8_t *ct,
                             const uint8_t *pk, const uint8_t sk[32]);

typedef struct {
    const gls254_scheme *squared, *squared_vartime, *swift, *compact;
    check_function *check;
    to_point_function *map, *mul_base;
    add_function *add;
    mul_function *mul;
    keypair_function *keypair;
    dh_function *dh;
    encaps_function *encaps;
    decaps_function *decaps;
    /* Each reaches as deep as its kind of function does. */
    void (*wipe_decoder)(void);
    void (*wipe_encoder)(void);
    void (*wipe_keys)(void);
} gls254_backend;

#endif
