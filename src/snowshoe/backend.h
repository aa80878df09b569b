/* The Snowshoe functions of one target. They are those of gharial.h, but leave two things to the
 * caller: zeroing outputs after an error, and wiping. */
#ifndef GHARIAL_SNOWSHOE_BACKEND_H
#define GHARIAL_SNOWSHOE_BACKEND_H

#include <stdint.h>

/* 251 bits, which are always below the order. */
static inline void make_secret_key(uint8_t k[32]) { k[31] &= 7; }

typedef void mul_mod_q_function(const uint8_t x[32], const uint8_t y[32], const uint8_t z[32],
                                uint8_t r[32]);
typedef void mod_q_function(const uint8_t x[64], uint8_t r[32]);
typedef void neg_function(const uint8_t p[64], uint8_t r[64]);
typedef int valid_function(const uint8_t p[64]);
typedef int mul_gen_function(const uint8_t k[32], uint8_t r[64], uint8_t mul4);
typedef int product_function(const uint8_t k[32], const uint8_t *p, uint8_t r[64]);
typedef int simul_gen_function(const uint8_t a[32], const uint8_t b[32], const uint8_t q[64],
                               uint8_t r[64]);
typedef int simul_function(const uint8_t a[32], const uint8_t p[64], const uint8_t b[32],
                           const uint8_t q[64], uint8_t r[64]);
typedef int elligator_function(const uint8_t key[32], uint8_t e[128]);
typedef int secret_function(const uint8_t k1[32], const uint8_t c[64], const uint8_t e[128],
                            const uint8_t k2[32], const uint8_t v[64], uint8_t r[64]);

typedef struct {
    mul_mod_q_function *mul_mod_q;
    mod_q_function *mod_q;
    neg_function *neg;
    valid_function *valid;
    mul_gen_function *mul_gen;
    product_function *mul, *elligator_encrypt;
    simul_gen_function *simul_gen;
    simul_function *simul;
    elligator_function *elligator;
    secret_function *elligator_secret;
    /* Each reaches as deep as its kind of function does. */
    void (*wipe_scalars)(void);
    void (*wipe_points)(void);
} snowshoe_backend;

#endif
