/* Hidden key pairs, Diffie-Hellman and the KEM, for any scheme. */
#include "base/comparison.h"
#include "base/secret.h"
#include "internal.h"

#ifndef GHARIAL_GLS254_KEYS_H
#define GHARIAL_GLS254_KEYS_H

enum { MOST_DRAWS = 512 };

/* What follows the tag in the nonce of a key pair. */
static const uint8_t NO_CONTEXT[9];

#endif

#ifndef GHARIAL_GLS254_KEYS_FOR_TARGET
#define GHARIAL_GLS254_KEYS_FOR_TARGET

/* Returns whether the scalar is not 0. */
static inline bool TARGET(scalar_draw)(uint8_t scalar[32], const uint8_t random[32]) {
    TARGET(gls254_scalar_reduce)(scalar, random);
    uint64_t zero = TARGET(same_bytes)(scalar, ZERO);
    DECLASSIFY(zero, drawn_scalar_is_zero);
    return !zero;
}

OWN_FRAME int TARGET(keypair)(const gls254_scheme *scheme, uint8_t *pk, uint8_t sk[32],
                              const uint8_t seed[32]);
OWN_FRAME int TARGET(dh)(const gls254_scheme *scheme, uint8_t shared[32], const uint8_t *pk,
                         const uint8_t sk[32]);
OWN_FRAME int TARGET(encaps)(const gls254_scheme *scheme, uint8_t *ct, uint8_t ss[32],
                             const uint8_t *pk, const uint8_t seed[32]);
OWN_FRAME void TARGET(decaps)(const gls254_scheme *scheme, uint8_t ss[32], const uint8_t *ct,
                              const uint8_t *pk, const uint8_t sk[32]);

/* Each scheme does this in a file of its own, so that a static link takes only the one in use. */
#define DEFINE_KEY_BODIES(S, N)                                                                    \
    int BODY(gls254_##S##_keypair)(uint8_t pk[N], uint8_t sk[32], const uint8_t *seed) {           \
        return TARGET(keypair)(&TARGET(S), pk, sk, seed);                                          \
    }                                                                                              \
    int BODY(gls254_##S##_dh)(uint8_t shared[32], const uint8_t pk[N], const uint8_t sk[32]) {     \
        return TARGET(dh)(&TARGET(S), shared, pk, sk);                                             \
    }                                                                                              \
    int BODY(gls254_##S##_encaps)(uint8_t ct[N], uint8_t ss[32], const uint8_t pk[N],              \
                                  const uint8_t *seed) {                                           \
        return TARGET(encaps)(&TARGET(S), ct, ss, pk, seed);                                       \
    }                                                                                              \
    void BODY(gls254_##S##_decaps)(uint8_t ss[32], const uint8_t ct[N], const uint8_t pk[N],       \
                                   const uint8_t sk[32]) {                                         \
        TARGET(decaps)(&TARGET(S), ss, ct, pk, sk);                                                \
    }

#endif
