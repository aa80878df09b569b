/* The Curve25519 functions of one target. They are those of gharial.h, but leave three things to
 * the caller: a seed that is not NULL, zeroing outputs after an error, and wiping. */
#ifndef GHARIAL_CURVE25519_BACKEND_H
#define GHARIAL_CURVE25519_BACKEND_H

#include <stdint.h>

typedef void convert_function(uint8_t *out, const uint8_t *in);
typedef int rev_function(uint8_t hidden[32], const uint8_t curve[32], uint8_t tweak);
typedef void x25519_function(uint8_t shared[32], const uint8_t sk[32], const uint8_t curve[32]);
typedef int keypair_function(uint8_t *pk, uint8_t *sk, const uint8_t *seed);
typedef int combine_function(uint8_t *out, const uint8_t *first, const uint8_t *second);

typedef struct {
    convert_function *map, *dirty_fast, *squared_decode;
    rev_function *rev;
    x25519_function *x25519;
    keypair_function *keypair, *squared_keypair;
    combine_function *dh, *squared_dh, *squared_encode;
    /* Each reaches as deep as its kind of function does. */
    void (*wipe_maps)(void);
    void (*wipe_keys)(void);
} curve25519_backend;

#endif
