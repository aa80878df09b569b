/* Decapsulation hashes the public key, so the secret key is the scalar and then the public key. */
#include <string.h>

#include "crypto_kem.h"
#include "scheme.h"

int crypto_kem_keypair(unsigned char *pk, unsigned char *sk) {
    int status = make_key_pair(pk, crypto_kem_PUBLICKEYBYTES, sk);
    memcpy(sk + 32, pk, crypto_kem_PUBLICKEYBYTES);
    return status;
}

static OWN_FRAME int encapsulate(const void *arguments) {
    const operands *o = arguments;
    uint8_t seed[32];
    randombytes(seed, sizeof seed);
    return ENCAPS(o->out, o->secret_out, o->in, seed);
}

int crypto_kem_enc(unsigned char *ct, unsigned char *key, const unsigned char *pk) {
    const operands given = {.out = ct, .secret_out = key, .in = pk};
    int status = run_and_wipe(encapsulate, STACK_USE(encaps), given);
    if (status != GHARIAL_OK) {
        erase(ct, crypto_kem_CIPHERTEXTBYTES);
        erase(key, crypto_kem_BYTES);
    }
    return status;
}

static OWN_FRAME int decapsulate(const void *arguments) {
    const operands *o = arguments;
    DECAPS(o->secret_out, o->in, o->sk + 32, o->sk);
    return GHARIAL_OK;
}

int crypto_kem_dec(unsigned char *key, const unsigned char *ct, const unsigned char *sk) {
    const operands given = {.secret_out = key, .in = ct, .sk = sk};
    return run_and_wipe(decapsulate, STACK_USE(decaps), given);
}
