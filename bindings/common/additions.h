/* Operations that some schemes have in gharial.h, for the others. They work in the same way.
 *
 * Generated from generator/interface.py by `make generate`. Do not edit.
 */
#ifndef GHARIAL_BINDINGS_ADDITIONS_H
#define GHARIAL_BINDINGS_ADDITIONS_H

#include "gharial.h"

void gharial_gls254_compact_decode_many(uint8_t *points, const uint8_t *in, size_t count);
void gharial_curve25519_map_many(uint8_t *curve, const uint8_t *hidden, size_t count);
int gharial_curve25519_squared_keypair_many(uint8_t *pk, uint8_t *sk, const uint8_t *seeds,
    size_t count);
int gharial_curve25519_squared_dh_many(uint8_t *shared, const uint8_t *pk, const uint8_t *sk,
    size_t count, int *codes);
int gharial_curve25519_squared_encaps_many(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
    const uint8_t *seeds, size_t count, int *codes);
void gharial_curve25519_squared_decaps_many(uint8_t *ss, const uint8_t *ct,
    const uint8_t pk[64], const uint8_t sk[32], size_t count);
int gharial_curve25519_squared_encode_many(uint8_t *out, const uint8_t *points,
    const uint8_t *seeds, size_t count, int *codes);
void gharial_curve25519_squared_decode_many(uint8_t *points, const uint8_t *in, size_t count);
int gharial_curve1174_keypair_many(uint8_t *string, uint8_t *sk, const uint8_t *seeds,
    size_t count);
int gharial_curve1174_dh_many(uint8_t *points, const uint8_t *string, const uint8_t *sk,
    size_t count, int *codes);
int gharial_curve1174_encaps_many(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
    const uint8_t *seeds, size_t count, int *codes);
void gharial_curve1174_decaps_many(uint8_t *ss, const uint8_t *ct, const uint8_t pk[32],
    const uint8_t sk[32], size_t count);
void gharial_curve1174_string_to_point_many(uint8_t *points, const uint8_t *string,
    size_t count);

#endif
