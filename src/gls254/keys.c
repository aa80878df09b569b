/* An output may be an input too, so each is written last. */
#include "keys.h"

#include "base/libc.h"
#include "base/stream.h"

static int TARGET(draw_hidden_key)(const gls254_scheme *scheme, uint8_t *string, uint8_t scalar[32],
                                   const uint8_t seed[32], const char tag[TAG_BYTES],
                                   const uint8_t context[9]) {
    stream coins;
    stream_start(&coins, seed, tag, TAG_BYTES, context);
    for (unsigned i = 0; i < MOST_DRAWS; i++) {
        const chunk *pair = TARGET(stream_read)(&coins, 2 * i, FOUR_CHUNKS);
        if (TARGET(scalar_draw)(scalar, pair[0])) {
            gls254_point point;
            BODY(gls254_mul_base)(point, scalar);
            if (scheme->encode(string, point, pair[1]) == GHARIAL_OK) {
                return GHARIAL_OK;
            }
        }
    }
    return GHARIAL_ERROR_NO_CANDIDATE;
}

/* All zeros for the identity, and only then. */
static void TARGET(gls254_shared_x)(const gls254_scheme *scheme, uint8_t x[32],
                                    const uint8_t *string, const uint8_t scalar[32]) {
    gls254_point point;
    scheme->decode(point, string);
    TARGET(point_mul)(point, scalar, point);
    memcpy(x, point, 32);
}

int TARGET(keypair)(const gls254_scheme *scheme, uint8_t *pk, uint8_t sk[32],
                    const uint8_t seed[32]) {
    uint8_t scalar[32];
    int status = TARGET(draw_hidden_key)(scheme, pk, scalar, seed, scheme->keypair_tag, NO_CONTEXT);
    memcpy(sk, scalar, sizeof scalar);
    return status;
}

int TARGET(dh)(const gls254_scheme *scheme, uint8_t shared[32], const uint8_t *pk,
               const uint8_t sk[32]) {
    TARGET(gls254_shared_x)(scheme, shared, pk, sk);
    return TARGET(shared_status)(shared);
}

int TARGET(encaps)(const gls254_scheme *scheme, uint8_t *ct, uint8_t ss[32], const uint8_t *pk,
                   const uint8_t seed[32]) {
    uint8_t string[LONGEST_STRING];
    uint8_t scalar[32];
    uint8_t x[32];
    int status =
        TARGET(draw_hidden_key)(scheme, string, scalar, seed, scheme->format.encaps_tag, pk);
    if (status == GHARIAL_OK) {
        status = TARGET(dh)(scheme, x, pk, scalar);
    }
    if (status == GHARIAL_OK) {
        TARGET(hash_secret)(&scheme->format, ss, x, string, pk);
        put_string(ct, string, scheme->format.string_bytes);
    }
    return status;
}

void TARGET(decaps)(const gls254_scheme *scheme, uint8_t ss[32], const uint8_t *ct,
                    const uint8_t *pk, const uint8_t sk[32]) {
    uint8_t x[32];
    TARGET(gls254_shared_x)(scheme, x, ct, sk);
    TARGET(hash_secret)(&scheme->format, ss, x, ct, pk);
}
