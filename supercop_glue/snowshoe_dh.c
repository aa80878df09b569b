#include "api/bodies.h"
#include "base/secret.h"
#include "crypto_dh.h"
#include "randombytes.h"
#include "wiped.h"

static OWN_FRAME int draw_key(const void *arguments) {
    const operands *o = arguments;
    randombytes(o->secret_out, 32);
    BODY(snowshoe_secret_gen)(o->secret_out);
    return BODY(snowshoe_mul_gen)(o->secret_out, o->out, 0);
}

int crypto_dh_keypair(unsigned char *pk, unsigned char *sk) {
    return run_and_wipe(draw_key, STACK_USE(mul_gen), (operands){.out = pk, .secret_out = sk});
}

static OWN_FRAME int agree(const void *arguments) {
    const operands *o = arguments;
    return BODY(snowshoe_mul)(o->sk, o->in, o->secret_out);
}

int crypto_dh(unsigned char *shared, const unsigned char *pk, const unsigned char *sk) {
    const operands given = {.secret_out = shared, .in = pk, .sk = sk};
    int status = run_and_wipe(agree, STACK_USE(mul), given);
    erase(shared, status == GHARIAL_OK ? 0 : crypto_dh_BYTES);
    return status;
}
