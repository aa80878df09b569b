#include "crypto_dh.h"
#include "draw.h"

int crypto_dh_keypair(unsigned char *pk, unsigned char *sk) { return draw(pk, sk, NULL); }

int crypto_dh(unsigned char *shared, const unsigned char *pk, const unsigned char *sk) {
    int status = TARGET(dh)(&SCHEME, shared, pk, sk);
    TARGET(wipe_deep)();
    return status;
}
