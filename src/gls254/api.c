/* The public GLS254 functions: pick the target, check the input, call, and wipe. */
#include <string.h>

#include "backend.h"
#include "dispatch.h"
#include "entropy.h"
#include "gharial.h"
#include "secret.h"

#define DECLARE_BACKEND(name, needs) extern const gls254_backend gharial_##name##_gls254_backend;
FOR_EACH_TARGET(DECLARE_BACKEND)

static const gls254_backend *backend(void) {
#define BACKEND_ROW(name, needs) &gharial_##name##_gls254_backend,
    static const gls254_backend *const backends[] = {FOR_EACH_TARGET(BACKEND_ROW)};
    return backends[gharial_target_index()];
}

/* A macro, so that the wipe starts where the frame of the previous call did. */
#define WIPE(kind) (gharial_wipe_foreign_registers(), backend()->wipe_##kind())

static int zero_on_error(int status, uint8_t *output, size_t length) {
    if (status != GHARIAL_OK) {
        memset(output, 0, length);
    }
    return status;
}

/* Encodings */

static int encode(const gls254_scheme *scheme, uint8_t out[64], const uint8_t point[64],
                  const uint8_t *seed) {
    uint8_t fresh[32];
    const uint8_t *coins = gharial_seed(fresh, seed);
    int status = coins ? backend()->check(point, false) : GHARIAL_ERROR_NO_RANDOMNESS;
    if (status == GHARIAL_OK) {
        status = scheme->encode(out, point, coins);
    }
    erase(fresh, seed ? 0 : sizeof fresh);
    WIPE(encoder);
    return zero_on_error(status, out, 64);
}

static void decode(to_point_function *function, uint8_t point[64], const uint8_t *in) {
    function(point, in);
    WIPE(decoder);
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
    backend()->mul_base(point, scalar);
    WIPE(keys);
}

int gharial_gls254_mul(uint8_t out[64], const uint8_t scalar[32], const uint8_t point[64]) {
    int status = backend()->check(point, true);
    if (status == GHARIAL_OK) {
        backend()->mul(out, scalar, point);
    }
    WIPE(keys);
    return zero_on_error(status, out, 64);
}

int gharial_gls254_add(uint8_t out[64], const uint8_t p[64], const uint8_t q[64]) {
    int status = backend()->check(p, true);
    if (status == GHARIAL_OK) {
        status = backend()->check(q, true);
    }
    if (status == GHARIAL_OK) {
        backend()->add(out, p, q);
    }
    WIPE(encoder);
    return zero_on_error(status, out, 64);
}

/* Keys */

/* A key pair, or with the peer's key an encapsulation. */
static int draw(const gls254_scheme *scheme, uint8_t *string, uint8_t secret[32],
                const uint8_t *peer, const uint8_t *seed) {
    uint8_t fresh[32];
    const uint8_t *coins = gharial_seed(fresh, seed);
    int status = GHARIAL_ERROR_NO_RANDOMNESS;
    if (coins) {
        status = peer ? backend()->encaps(scheme, string, secret, peer, coins)
                      : backend()->keypair(scheme, string, secret, coins);
    }
    erase(fresh, seed ? 0 : sizeof fresh);
    WIPE(keys);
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
        backend()->decaps(backend()->S, ss, ct, pk, sk);                                           \
        WIPE(keys);                                                                                \
    }                                                                                              \
    int gharial_gls254_##S##_dh(uint8_t shared[32], const uint8_t pk[N], const uint8_t sk[32]) {   \
        int status = backend()->dh(backend()->S, shared, pk, sk);                                  \
        WIPE(keys);                                                                                \
        return status; /* the x of the identity is zeros already */                                \
    }

DEFINE_KEYS(squared, 64)
DEFINE_KEYS(swift, 64)
DEFINE_KEYS(compact, 32)
