/* api.h, and the public side of a key pair. */
#ifndef GHARIAL_PRIME_DRAW_H
#define GHARIAL_PRIME_DRAW_H

#include "api.h"

static inline int draw_keys(keypair_function *keypair, uint8_t *pk, size_t pk_bytes, uint8_t sk[32],
                            const uint8_t *seed) {
    const BACKEND *target = backend();
    uint8_t fresh[32];
    const uint8_t *coins = gharial_seed(fresh, seed);
    int status = coins ? keypair(pk, sk, coins) : GHARIAL_ERROR_NO_RANDOMNESS;
    erase(fresh, seed ? 0 : sizeof fresh);
    WIPE(target, keys);
    return zero_on_error(zero_on_error(status, pk, pk_bytes), sk, 32);
}

#endif
