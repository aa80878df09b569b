#include "crypto_decode.h"
#include "gls254/internal.h"
#include "wiped.h"

static OWN_FRAME int decode(const void *arguments) {
    const operands *o = arguments;
    SCHEME.decode(o->out, o->in);
    return GHARIAL_OK;
}

void crypto_decode(void *items, const unsigned char *string) {
    run_and_wipe(decode, STACK_USE(decode), (operands){.out = items, .in = string});
}
