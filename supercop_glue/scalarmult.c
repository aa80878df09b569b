#include "api/bodies.h"
#include "crypto_scalarmult.h"
#include "wiped.h"

static OWN_FRAME int multiply_base(const void *arguments) {
    const operands *o = arguments;
    BODY(curve25519_public_key)(o->out, o->sk);
    return GHARIAL_OK;
}

int crypto_scalarmult_base(unsigned char *q, const unsigned char *n) {
    return run_and_wipe(multiply_base, STACK_USE(public_key), (operands){.out = q, .sk = n});
}

static OWN_FRAME int multiply(const void *arguments) {
    const operands *o = arguments;
    BODY(curve25519_x25519)(o->out, o->sk, o->in);
    return GHARIAL_OK;
}

int crypto_scalarmult(unsigned char *q, const unsigned char *n, const unsigned char *p) {
    return run_and_wipe(multiply, STACK_USE(x25519), (operands){.out = q, .in = p, .sk = n});
}
