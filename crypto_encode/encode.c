/* SUPERCOP passes arbitrary bytes and allows no failure and no randomness. So the input is
 * w || seed, and the point that is encoded is clear(f(t0, w)). */
#include <string.h>

#include "../supercop_glue/wiped.h"
#include "crypto_encode.h"
#include "gls254/internal.h"

static OWN_FRAME int encode(const void *arguments) {
    const operands *o = arguments;
    gls254_chunk w;
    gls254_point point;
    memcpy(w, o->in, sizeof w);
    w[0] &= 0xfe; /* f ignores this bit, and compact negates the point if it is set */
    TARGET(compact).decode(point, w);
    return SCHEME.encode(o->out, point, o->in + sizeof w);
}

void crypto_encode(unsigned char *string, const void *items) {
    const operands given = {.out = string, .in = items};
    if (run_and_wipe(encode, STACK_USE(encode) + sizeof(gls254_point), given) != GHARIAL_OK) {
        memset(string, 0, SCHEME.format.string_bytes);
    }
}
