/* Decapsulation hashes the public key, so the secret key is the scalar and then the public key. */
#include <string.h>

#include "crypto_kem.h"
#include "draw.h"

int crypto_kem_keypair(unsigned char *pk, unsigned char *sk) {
    int status = draw(pk, sk, NULL);
    memcpy(sk + 32, pk, crypto_kem_PUBLICKEYBYTES);
    return status;
}

int crypto_kem_enc(unsigned char *ct, unsigned char *key, const unsigned char *pk) {
    return draw(ct, key, pk);
}

int crypto_kem_dec(unsigned char *key, const unsigned char *ct, const unsigned char *sk) {
    TARGET(decaps)(&SCHEME, key, ct, sk + 32, sk);
    TARGET(wipe_deep)();
    return 0;
}
