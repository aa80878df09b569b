#include "crypto_dh.h"
#include "scheme.h"

int crypto_dh_keypair(unsigned char *pk, unsigned char *sk) {
    return make_key_pair(pk, crypto_dh_PUBLICKEYBYTES, sk);
}

static OWN_FRAME int agree(const void *arguments) {
    const operands *o = arguments;
    return DH(o->secret_out, o->in, o->sk);
}

int crypto_dh(unsigned char *shared, const unsigned char *pk, const unsigned char *sk) {
    const operands given = {.secret_out = shared, .in = pk, .sk = sk};
    int status = run_and_wipe(agree, STACK_USE(dh), given);
    erase(shared, status == GHARIAL_OK ? 0 : crypto_dh_BYTES);
    return status;
}
