/* The KEM of a scheme on a prime curve. An output may be an input too, so each is written last. */
#include "base/comparison.h"
#include "base/kem_hash.h"
#include "base/own_frame.h"
#include "base/stream.h"

#ifndef GHARIAL_PRIME_KEM_H
#define GHARIAL_PRIME_KEM_H

typedef struct {
    kem_format format;
    int (*keypair)(uint8_t *string, uint8_t *sk, const uint8_t *seed);
    /* A coordinate of the shared point: all zeros for the identity, and only then. */
    void (*shared_x)(uint8_t *x, const uint8_t *string, const uint8_t *sk);
} prime_scheme;

#endif

#ifndef GHARIAL_PRIME_KEM_FOR_TARGET
#define GHARIAL_PRIME_KEM_FOR_TARGET

SPECIALISED int TARGET(prime_encaps)(const prime_scheme *scheme, uint8_t *ct, uint8_t ss[32],
                                     const uint8_t *pk, const uint8_t seed[32]) {
    uint8_t string[LONGEST_STRING];
    uint8_t sk[32];
    residue x;
    stream coins;
    stream_start(&coins, seed, scheme->format.encaps_tag, TAG_BYTES, pk);
    int status = scheme->keypair(string, sk, *TARGET(stream_read)(&coins, 0, FOUR_CHUNKS));
    if (status != GHARIAL_OK) {
        return status;
    }
    scheme->shared_x(x, pk, sk);
    TARGET(hash_secret)(&scheme->format, ss, x, string, pk);
    put_string(ct, string, scheme->format.string_bytes);
    return TARGET(shared_status)(x);
}

SPECIALISED void TARGET(prime_decaps)(const prime_scheme *scheme, uint8_t ss[32], const uint8_t *ct,
                                      const uint8_t *pk, const uint8_t sk[32]) {
    residue x;
    scheme->shared_x(x, ct, sk);
    TARGET(hash_secret)(&scheme->format, ss, x, ct, pk);
}

/* Each scheme does this in a file of its own, so that a static link takes only the one in use. */
#define DEFINE_KEM_BODIES(S, N, scheme)                                                            \
    int BODY(S##_encaps)(uint8_t ct[N], uint8_t ss[32], const uint8_t pk[N],                       \
                         const uint8_t *seed) {                                                    \
        return TARGET(prime_encaps)(&(scheme), ct, ss, pk, seed);                                  \
    }                                                                                              \
    void BODY(S##_decaps)(uint8_t ss[32], const uint8_t ct[N], const uint8_t pk[N],                \
                          const uint8_t sk[32]) {                                                  \
        TARGET(prime_decaps)(&(scheme), ss, ct, pk, sk);                                           \
    }

#endif
