/* The public Curve25519 functions: pick the target, call, and wipe. */
#include "backend.h"

#define BACKEND curve25519_backend
#include "prime/draw.h"

void gharial_curve25519_map(uint8_t curve[32], const uint8_t hidden[32]) {
    const curve25519_backend *target = backend();
    target->map(curve, hidden);
    WIPE(target, maps);
}

int gharial_curve25519_rev(uint8_t hidden[32], const uint8_t curve[32], volatile uint8_t tweak) {
    const curve25519_backend *target = backend();
    int status = target->rev(hidden, curve, tweak);
    tweak = 0; /* the wipe reaches neither this frame nor a saved register */
    WIPE(target, maps);
    return zero_on_error(status, hidden, 32);
}

void gharial_curve25519_dirty_fast(uint8_t curve[32], const uint8_t sk[32]) {
    const curve25519_backend *target = backend();
    target->dirty_fast(curve, sk);
    WIPE(target, keys);
}

void gharial_curve25519_x25519(uint8_t shared[32], const uint8_t sk[32], const uint8_t curve[32]) {
    const curve25519_backend *target = backend();
    target->x25519(shared, sk, curve);
    WIPE(target, keys);
}

int gharial_curve25519_keypair(uint8_t hidden[32], uint8_t sk[32], const uint8_t *seed) {
    return draw_keys(backend()->keypair, hidden, 32, sk, seed);
}

int gharial_curve25519_dh(uint8_t shared[32], const uint8_t hidden[32], const uint8_t sk[32]) {
    const curve25519_backend *target = backend();
    int status = target->dh(shared, hidden, sk);
    WIPE(target, keys);
    return status; /* an error means that the result is zeros */
}

int gharial_curve25519_squared_encode(uint8_t out[64], const uint8_t point[32],
                                      const uint8_t *seed) {
    const curve25519_backend *target = backend();
    uint8_t fresh[32];
    const uint8_t *coins = gharial_seed(fresh, seed);
    int status = coins ? target->squared_encode(out, point, coins) : GHARIAL_ERROR_NO_RANDOMNESS;
    erase(fresh, seed ? 0 : sizeof fresh);
    WIPE(target, keys);
    return zero_on_error(status, out, 64);
}

void gharial_curve25519_squared_decode(uint8_t point[32], const uint8_t in[64]) {
    const curve25519_backend *target = backend();
    target->squared_decode(point, in);
    WIPE(target, keys);
}

int gharial_curve25519_squared_keypair(uint8_t pk[64], uint8_t sk[32], const uint8_t *seed) {
    return draw_keys(backend()->squared_keypair, pk, 64, sk, seed);
}

int gharial_curve25519_squared_dh(uint8_t shared[32], const uint8_t pk[64], const uint8_t sk[32]) {
    const curve25519_backend *target = backend();
    int status = target->squared_dh(shared, pk, sk);
    WIPE(target, keys);
    return status;
}
