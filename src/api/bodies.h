/* SPDX-License-Identifier: 0BSD */
/* What src/ defines once for each target: the functions of gharial.h, less the work of their entry
 * points in src/api/. So a body gets a seed, and no NULL for an input that is always needed.
 * It does not wipe, and after an error it may leave anything in its outputs.
 *
 * Generated from generator/interface.py by `make generate`. Do not edit.
 */
#include "base/own_frame.h"
#include "gharial.h"
#include "kernels.h"

#ifndef GHARIAL_API_BODIES_H
#define GHARIAL_API_BODIES_H

#ifdef GHARIAL_PREFIX
#include "api/borrowed.h"
#endif

#define BODY(name) TARGET(name##_body)

/* How the nonce of each stream starts. */
#define GLS254_SQUARED_KEYPAIR_TAG "Ksq"
#define GLS254_SQUARED_ENCAPS_TAG "Esq"
#define GLS254_SQUARED_ENCODE_TAG "Q"
#define GLS254_SWIFT_KEYPAIR_TAG "Ksw"
#define GLS254_SWIFT_ENCAPS_TAG "Esw"
#define GLS254_SWIFT_ENCODE_TAG "S"
#define GLS254_COMPACT_KEYPAIR_TAG "Kco"
#define GLS254_COMPACT_ENCAPS_TAG "Eco"
#define CURVE25519_KEYPAIR_TAG "\0\0\0\0\0\0\0\0"
#define CURVE25519_ENCAPS_TAG "Ee2"
#define CURVE25519_SQUARED_KEYPAIR_TAG "K25"
#define CURVE25519_SQUARED_ENCAPS_TAG "Ees"
#define CURVE25519_SQUARED_ENCODE_TAG "E25"
#define CURVE25519_SQUARED_HIDE_TAG "H25"
#define CURVE1174_KEYPAIR_TAG "curv1174"
#define CURVE1174_ENCAPS_TAG "Ee1"

#endif

#ifndef GHARIAL_API_BODIES_FOR_TARGET
#define GHARIAL_API_BODIES_FOR_TARGET

OWN_FRAME int BODY(gls254_squared_keypair)(uint8_t pk[64], uint8_t sk[32], const uint8_t *seed);
OWN_FRAME int BODY(gls254_squared_dh)(uint8_t shared[32], const uint8_t pk[64],
    const uint8_t sk[32]);
OWN_FRAME int BODY(gls254_squared_encaps)(uint8_t ct[64], uint8_t ss[32], const uint8_t pk[64],
    const uint8_t *seed);
OWN_FRAME void BODY(gls254_squared_decaps)(uint8_t ss[32], const uint8_t ct[64],
    const uint8_t pk[64], const uint8_t sk[32]);
OWN_FRAME void BODY(gls254_squared_decode)(uint8_t point[64], const uint8_t in[64]);
OWN_FRAME int BODY(gls254_swift_keypair)(uint8_t pk[64], uint8_t sk[32], const uint8_t *seed);
OWN_FRAME int BODY(gls254_swift_dh)(uint8_t shared[32], const uint8_t pk[64],
    const uint8_t sk[32]);
OWN_FRAME int BODY(gls254_swift_encaps)(uint8_t ct[64], uint8_t ss[32], const uint8_t pk[64],
    const uint8_t *seed);
OWN_FRAME void BODY(gls254_swift_decaps)(uint8_t ss[32], const uint8_t ct[64],
    const uint8_t pk[64], const uint8_t sk[32]);
OWN_FRAME void BODY(gls254_swift_decode)(uint8_t point[64], const uint8_t in[64]);
OWN_FRAME int BODY(gls254_compact_keypair)(uint8_t pk[32], uint8_t sk[32], const uint8_t *seed);
OWN_FRAME int BODY(gls254_compact_dh)(uint8_t shared[32], const uint8_t pk[32],
    const uint8_t sk[32]);
OWN_FRAME int BODY(gls254_compact_encaps)(uint8_t ct[32], uint8_t ss[32], const uint8_t pk[32],
    const uint8_t *seed);
OWN_FRAME void BODY(gls254_compact_decaps)(uint8_t ss[32], const uint8_t ct[32],
    const uint8_t pk[32], const uint8_t sk[32]);
OWN_FRAME void BODY(gls254_compact_decode)(uint8_t point[64], const uint8_t in[32]);
OWN_FRAME int BODY(gls254_squared_encode)(uint8_t out[64], const uint8_t point[64],
    const uint8_t *seed);
OWN_FRAME int BODY(gls254_squared_encode_vartime)(uint8_t out[64], const uint8_t point[64],
    const uint8_t *seed);
OWN_FRAME int BODY(gls254_swift_encode)(uint8_t out[64], const uint8_t point[64],
    const uint8_t *seed);
OWN_FRAME void BODY(gls254_squared_decode_vartime)(uint8_t point[64], const uint8_t in[64]);
OWN_FRAME void BODY(gls254_map)(uint8_t point[64], const uint8_t w[32]);
OWN_FRAME void BODY(gls254_mul_base)(uint8_t point[64], const uint8_t scalar[32]);
OWN_FRAME int BODY(gls254_mul)(uint8_t out[64], const uint8_t scalar[32],
    const uint8_t point[64]);
OWN_FRAME int BODY(gls254_add)(uint8_t out[64], const uint8_t p[64], const uint8_t q[64]);
OWN_FRAME int BODY(curve25519_keypair)(uint8_t hidden[32], uint8_t sk[32], const uint8_t *seed);
OWN_FRAME int BODY(curve25519_dh)(uint8_t shared[32], const uint8_t hidden[32],
    const uint8_t sk[32]);
OWN_FRAME int BODY(curve25519_encaps)(uint8_t ct[32], uint8_t ss[32], const uint8_t pk[32],
    const uint8_t *seed);
OWN_FRAME void BODY(curve25519_decaps)(uint8_t ss[32], const uint8_t ct[32],
    const uint8_t pk[32], const uint8_t sk[32]);
OWN_FRAME void BODY(curve25519_map)(uint8_t curve[32], const uint8_t hidden[32]);
OWN_FRAME int BODY(curve25519_rev)(uint8_t hidden[32], const uint8_t curve[32], uint8_t tweak);
OWN_FRAME void BODY(curve25519_dirty_fast)(uint8_t curve[32], const uint8_t sk[32]);
OWN_FRAME void BODY(curve25519_public_key)(uint8_t u[32], const uint8_t sk[32]);
OWN_FRAME void BODY(curve25519_x25519)(uint8_t shared[32], const uint8_t sk[32],
    const uint8_t curve[32]);
OWN_FRAME int BODY(curve25519_squared_keypair)(uint8_t pk[64], uint8_t sk[32],
    const uint8_t *seed);
OWN_FRAME int BODY(curve25519_squared_dh)(uint8_t shared[32], const uint8_t pk[64],
    const uint8_t sk[32]);
OWN_FRAME int BODY(curve25519_squared_encaps)(uint8_t ct[64], uint8_t ss[32],
    const uint8_t pk[64], const uint8_t *seed);
OWN_FRAME void BODY(curve25519_squared_decaps)(uint8_t ss[32], const uint8_t ct[64],
    const uint8_t pk[64], const uint8_t sk[32]);
OWN_FRAME int BODY(curve25519_squared_encode)(uint8_t out[64], const uint8_t point[32],
    const uint8_t *seed);
OWN_FRAME void BODY(curve25519_squared_decode)(uint8_t point[32], const uint8_t in[64]);
OWN_FRAME int BODY(curve25519_squared_hide)(uint8_t out[64], const uint8_t u[32],
    const uint8_t *seed);
OWN_FRAME void BODY(curve25519_squared_reveal)(uint8_t u[32], const uint8_t in[64]);
OWN_FRAME void BODY(curve25519_reveal)(uint8_t u[32], const uint8_t hidden[32]);
OWN_FRAME int BODY(curve1174_keypair)(uint8_t string[32], uint8_t sk[32], const uint8_t *seed);
OWN_FRAME int BODY(curve1174_dh)(uint8_t point[64], const uint8_t string[32],
    const uint8_t sk[32]);
OWN_FRAME int BODY(curve1174_encaps)(uint8_t ct[32], uint8_t ss[32], const uint8_t pk[32],
    const uint8_t *seed);
OWN_FRAME void BODY(curve1174_decaps)(uint8_t ss[32], const uint8_t ct[32],
    const uint8_t pk[32], const uint8_t sk[32]);
OWN_FRAME void BODY(curve1174_string_to_point)(uint8_t point[64], const uint8_t string[32]);
OWN_FRAME int BODY(curve1174_point_to_string)(uint8_t string[32], const uint8_t point[64],
    uint8_t tweak);
OWN_FRAME void BODY(curve1174_public_key)(uint8_t point[64], const uint8_t sk[32]);
OWN_FRAME void BODY(snowshoe_secret_gen)(uint8_t k[32]);
OWN_FRAME void BODY(snowshoe_mul_mod_q)(const uint8_t x[32], const uint8_t y[32],
    const uint8_t z[32], uint8_t r[32]);
OWN_FRAME void BODY(snowshoe_add_mod_q)(const uint8_t x[32], const uint8_t y[32],
    uint8_t r[32]);
OWN_FRAME void BODY(snowshoe_mod_q)(const uint8_t x[64], uint8_t r[32]);
OWN_FRAME void BODY(snowshoe_neg)(const uint8_t p[64], uint8_t r[64]);
OWN_FRAME int BODY(snowshoe_valid)(const uint8_t p[64]);
OWN_FRAME int BODY(snowshoe_mul_gen)(const uint8_t k[32], uint8_t r[64], uint8_t mul4);
OWN_FRAME int BODY(snowshoe_mul)(const uint8_t k[32], const uint8_t p[64], uint8_t r[64]);
OWN_FRAME int BODY(snowshoe_simul)(const uint8_t a[32], const uint8_t p[64],
    const uint8_t b[32], const uint8_t q[64], uint8_t r[64]);
OWN_FRAME int BODY(snowshoe_simul_gen_vartime)(const uint8_t a[32], const uint8_t b[32],
    const uint8_t q[64], uint8_t r[64]);
OWN_FRAME int BODY(snowshoe_elligator)(const uint8_t key[32], uint8_t e[128]);
OWN_FRAME int BODY(snowshoe_elligator_encrypt)(const uint8_t k[32], const uint8_t e[128],
    uint8_t c[64]);
OWN_FRAME int BODY(snowshoe_elligator_secret)(const uint8_t k1[32], const uint8_t c[64],
    const uint8_t e[128], const uint8_t k2[32], const uint8_t v[64], uint8_t r[64]);

/* The body of a batch gets from 1 to MANY items. Their codes start as GHARIAL_OK. */
OWN_FRAME void BODY(gls254_squared_keypair_many)(uint8_t *pk, uint8_t *sk, const uint8_t *seeds,
    size_t count, int *codes);
OWN_FRAME void BODY(gls254_squared_dh_many)(uint8_t *shared, const uint8_t *pk,
    const uint8_t *sk, size_t count, int *codes);
OWN_FRAME void BODY(gls254_squared_encaps_many)(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
    const uint8_t *seeds, size_t count, int *codes);
OWN_FRAME void BODY(gls254_squared_decaps_many)(uint8_t *ss, const uint8_t *ct,
    const uint8_t pk[64], const uint8_t sk[32], size_t count);
OWN_FRAME void BODY(gls254_swift_keypair_many)(uint8_t *pk, uint8_t *sk, const uint8_t *seeds,
    size_t count, int *codes);
OWN_FRAME void BODY(gls254_swift_dh_many)(uint8_t *shared, const uint8_t *pk, const uint8_t *sk,
    size_t count, int *codes);
OWN_FRAME void BODY(gls254_swift_encaps_many)(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
    const uint8_t *seeds, size_t count, int *codes);
OWN_FRAME void BODY(gls254_swift_decaps_many)(uint8_t *ss, const uint8_t *ct,
    const uint8_t pk[64], const uint8_t sk[32], size_t count);
OWN_FRAME void BODY(gls254_compact_keypair_many)(uint8_t *pk, uint8_t *sk, const uint8_t *seeds,
    size_t count, int *codes);
OWN_FRAME void BODY(gls254_compact_dh_many)(uint8_t *shared, const uint8_t *pk,
    const uint8_t *sk, size_t count, int *codes);
OWN_FRAME void BODY(gls254_compact_encaps_many)(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
    const uint8_t *seeds, size_t count, int *codes);
OWN_FRAME void BODY(gls254_compact_decaps_many)(uint8_t *ss, const uint8_t *ct,
    const uint8_t pk[32], const uint8_t sk[32], size_t count);
OWN_FRAME void BODY(curve25519_keypair_many)(uint8_t *hidden, uint8_t *sk, const uint8_t *seeds,
    size_t count, int *codes);
OWN_FRAME void BODY(curve25519_dh_many)(uint8_t *shared, const uint8_t *hidden,
    const uint8_t *sk, size_t count, int *codes);
OWN_FRAME void BODY(curve25519_encaps_many)(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
    const uint8_t *seeds, size_t count, int *codes);
OWN_FRAME void BODY(curve25519_decaps_many)(uint8_t *ss, const uint8_t *ct,
    const uint8_t pk[32], const uint8_t sk[32], size_t count);
OWN_FRAME void BODY(gls254_squared_encode_many)(uint8_t *out, const uint8_t *points,
    const uint8_t *seeds, size_t count, int *codes);
OWN_FRAME void BODY(gls254_squared_decode_many)(uint8_t *points, const uint8_t *in,
    size_t count);
OWN_FRAME void BODY(gls254_swift_encode_many)(uint8_t *out, const uint8_t *points,
    const uint8_t *seeds, size_t count, int *codes);
OWN_FRAME void BODY(gls254_swift_decode_many)(uint8_t *points, const uint8_t *in, size_t count);
OWN_FRAME void BODY(curve25519_x25519_many)(uint8_t *shared, const uint8_t *sk,
    const uint8_t *curve, size_t count);

#endif
