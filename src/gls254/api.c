/* The public GLS254 functions: pick the target, check the input, call, and wipe. */
#include "backend.h"

#define BACKEND gls254_backend
#include "api.h"

/* Encodings */

static int encode(const gls254_scheme *scheme, uint8_t out[64], const uint8_t point[64],
                  const uint8_t *seed) {
    const gls254_backend *target = backend();
    uint8_t fresh[32];
    const uint8_t *coins = gharial_seed(fresh, seed);
    int status = coins ? target->check(point, false) : GHARIAL_ERROR_NO_RANDOMNESS;
    if (status == GHARIAL_OK) {
        status = scheme->encode(out, point, coins);
    }
    erase(fresh, seed ? 0 : sizeof fresh);
    WIPE(target, encoder);
    return zero_on_error(status, out, 64);
}

static void decode(to_point_function *function, uint8_t point[64], const uint8_t *in) {
    const gls254_backend *target = backend();
    function(point, in);
    WIPE(target, decoder);
}

#define DEFINE_ENCODER(name, scheme)                                                               \
    int name(uint8_t out[64], const uint8_t point[64], const uint8_t *seed) {                      \
        return encode(backend()->scheme, out, point, seed);                                        \
    }

#define DEFINE_DECODER(name, scheme, N)                                                            \
    void name(uint8_t point[64], const uint8_t in[N]) {                                            \
        decode(backend()->scheme->decode, point, in);                                              \
    }

DEFINE_ENCODER(gharial_gls254_squared_encode, squared)
DEFINE_ENCODER(gharial_gls254_squared_encode_vartime, squared_vartime)
DEFINE_ENCODER(gharial_gls254_swift_encode, swift)
DEFINE_DECODER(gharial_gls254_squared_decode, squared, 64)
DEFINE_DECODER(gharial_gls254_squared_decode_vartime, squared_vartime, 64)
DEFINE_DECODER(gharial_gls254_swift_decode, swift, 64)
DEFINE_DECODER(gharial_gls254_compact_decode, compact, 32)

void gharial_gls254_map(uint8_t point[64], const uint8_t w[32]) {
    decode(backend()->map, point, w);
}

/* The group */

void gharial_gls254_mul_base(uint8_t point[64], const uint8_t scalar[32]) {
    const gls254_backend *target = backend();
    target->mul_base(point, scalar);
    WIPE(target, keys);
}

int gharial_gls254_mul(uint8_t out[64], const uint8_t scalar[32], const uint8_t point[64]) {
    const gls254_backend *target = backend();
    int status = target->check(point, true);
    if (status == GHARIAL_OK) {
        target->mul(out, scalar, point);
    }
    WIPE(target, keys);
    return zero_on_error(status, out, 64);
}

int gharial_gls254_add(uint8_t out[64], const uint8_t p[64], const uint8_t q[64]) {
    const gls254_backend *target = backend();
    int status = target->check(p, true);
    if (status == GHARIAL_OK) {
        status = target->check(q, true);
    }
    if (status == GHARIAL_OK) {
        target->add(out, p, q);
    }
    WIPE(target, encoder);
    return zero_on_error(status, out, 64);
}

/* Keys */

/* A key pair, or with the peer's key an encapsulation. */
static int draw(const gls254_scheme *scheme, uint8_t *string, uint8_t secret[32],
                const uint8_t *peer, const uint8_t *seed) {
    const gls254_backend *target = backend();
    uint8_t fresh[32];
    const uint8_t *coins = gharial_seed(fresh, seed);
    int status = GHARIAL_ERROR_NO_RANDOMNESS;
    if (coins) {
        status = peer ? target->encaps(scheme, string, secret, peer, coins)
                      : target->keypair(scheme, string, secret, coins);
    }
    erase(fresh, seed ? 0 : sizeof fresh);
    WIPE(target, keys);
    return zero_on_error(zero_on_error(status, string, scheme->string_bytes), secret, 32);
}

#define DEFINE_KEYS(S, N)                                                                          \
    int gharial_gls254_##S##_keypair(uint8_t pk[N], uint8_t sk[32], const uint8_t *seed) {         \
        return draw(backend()->S, pk, sk, NULL, seed);                                             \
    }                                                                                              \
    int gharial_gls254_##S##_encaps(uint8_t ct[N], uint8_t ss[32], const uint8_t pk[N],            \
                                    const uint8_t *seed) {                                         \
        return draw(backend()->S, ct, ss, pk, seed);                                               \
    }                                                                                              \
    void gharial_gls254_##S##_decaps(uint8_t ss[32], const uint8_t ct[N], const uint8_t pk[N],     \
                                     const uint8_t sk[32]) {                                       \
        const gls254_backend *target = backend();                                                  \
        target->decaps(target->S, ss, ct, pk, sk);                                                 \
        WIPE(target, keys);                                                                        \
    }                                                                                              \
    int gharial_gls254_##S##_dh(uint8_t shared[32], const uint8_t pk[N], const uint8_t sk[32]) {   \
        const gls254_backend *target = backend();                                                  \
        int status = target->dh(target->S, shared, pk, sk);                                        \
        WIPE(target, keys);                                                                        \
        return status; /* the x of the identity is zeros already */                                \
    }

DEFINE_KEYS(squared, 64)
DEFINE_KEYS(swift, 64)
DEFINE_KEYS(compact, 32)
