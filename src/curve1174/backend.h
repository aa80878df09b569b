/* The Curve1174 functions of one target. They are those of gharial.h, but leave three things to
 * the caller: a seed that is not NULL, zeroing outputs after an error, and wiping. */
#ifndef GHARIAL_CURVE1174_BACKEND_H
#define GHARIAL_CURVE1174_BACKEND_H

#include <stdint.h>

typedef void to_point_function(uint8_t point[64], const uint8_t in[32]);
typedef int to_string_function(uint8_t string[32], const uint8_t point[64], uint8_t tweak);
typedef int keypair_function(uint8_t string[32], uint8_t sk[32], const uint8_t seed[32]);
typedef int dh_function(uint8_t point[64], const uint8_t string[32], const uint8_t sk[32]);

typedef struct {
    to_point_function *string_to_point, *public_key;
    to_string_function *point_to_string;
    keypair_function *keypair;
    dh_function *dh;
    /* Each reaches as deep as its kind of function does. */
    void (*wipe_maps)(void);
    void (*wipe_keys)(void);
} curve1174_backend;

#endif
