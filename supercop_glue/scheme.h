/* What crypto_dh and crypto_kem share. On GLS254 the export names a SCHEME, and on the prime curves
 * each of its functions. */
#ifndef GHARIAL_SUPERCOP_SCHEME_H
#define GHARIAL_SUPERCOP_SCHEME_H

#include "api/bodies.h"
#include "base/secret.h"
#include "randombytes.h"
#include "wiped.h"

#ifdef SCHEME
#include "gls254/keys.h"
#define KEYPAIR(...) TARGET(keypair)(&SCHEME, __VA_ARGS__)
#define DH(...) TARGET(dh)(&SCHEME, __VA_ARGS__)
#define ENCAPS(...) TARGET(encaps)(&SCHEME, __VA_ARGS__)
#define DECAPS(...) TARGET(decaps)(&SCHEME, __VA_ARGS__)
#endif

static OWN_FRAME int draw_key(const void *arguments) {
    const operands *o = arguments;
    uint8_t seed[32];
    randombytes(seed, sizeof seed);
    return KEYPAIR(o->out, o->secret_out, seed);
}

static inline int make_key_pair(uint8_t *pk, size_t pk_bytes, uint8_t sk[32]) {
    int status =
        run_and_wipe(draw_key, STACK_USE(keypair), (operands){.out = pk, .secret_out = sk});
    if (status != GHARIAL_OK) {
        erase(pk, pk_bytes);
        erase(sk, 32);
    }
    return status;
}

#endif
