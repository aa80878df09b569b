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

static int zero_on_error(int status, uint8_t *output, size_t length) {
    if (status != GHARIAL_OK) {
        memset(output, 0, length);
    }
    return status;
}

static int encode(const gls254_scheme *scheme, uint8_t out[64], const uint8_t point[64],
                  const uint8_t *seed) {
    const gls254_backend *target = backend();
    uint8_t fresh[32];
    const uint8_t *coins = gharial_seed(fresh, seed);
    int status = coins ? target->check(point) : GHARIAL_ERROR_NO_RANDOMNESS;
    if (status == GHARIAL_OK) {
        status = scheme->encode(out, point, coins);
    }
    if (!seed) {
        erase(fresh, sizeof fresh);
    }
    target->wipe_encoder();
    return zero_on_error(status, out, 64);
}

static void decode(decode_function *function, uint8_t point[64], const uint8_t *in) {
    function(point, in);
    backend()->wipe_shallow();
}

void gharial_gls254_map(uint8_t point[64], const uint8_t w[32]) {
    decode(backend()->map, point, w);
}

int gharial_gls254_squared_encode(uint8_t out[64], const uint8_t point[64], const uint8_t *seed) {
    return encode(backend()->squared, out, point, seed);
}

void gharial_gls254_squared_decode(uint8_t point[64], const uint8_t in[64]) {
    decode(backend()->squared->decode, point, in);
}

int gharial_gls254_squared_encode_vartime(uint8_t out[64], const uint8_t point[64],
                                          const uint8_t *seed) {
    return encode(backend()->squared_vartime, out, point, seed);
}

void gharial_gls254_squared_decode_vartime(uint8_t point[64], const uint8_t in[64]) {
    decode(backend()->squared_vartime->decode, point, in);
}
