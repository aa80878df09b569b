/* The public Curve1174 functions: pick the target, call, and wipe. */
#include "backend.h"

#define BACKEND curve1174_backend
#include "prime/draw.h"

void gharial_curve1174_string_to_point(uint8_t point[64], const uint8_t string[32]) {
    const curve1174_backend *target = backend();
    target->string_to_point(point, string);
    WIPE(target, maps);
}

int gharial_curve1174_point_to_string(uint8_t string[32], const uint8_t point[64],
                                      volatile uint8_t tweak) {
    const curve1174_backend *target = backend();
    int status = target->point_to_string(string, point, tweak);
    tweak = 0; /* the wipe reaches neither this frame nor a saved register */
    WIPE(target, maps);
    return zero_on_error(status, string, 32);
}

void gharial_curve1174_public_key(uint8_t point[64], const uint8_t sk[32]) {
    const curve1174_backend *target = backend();
    target->public_key(point, sk);
    WIPE(target, keys);
}

int gharial_curve1174_keypair(uint8_t string[32], uint8_t sk[32], const uint8_t *seed) {
    return draw_keys(backend()->keypair, string, 32, sk, seed);
}

int gharial_curve1174_dh(uint8_t point[64], const uint8_t string[32], const uint8_t sk[32]) {
    const curve1174_backend *target = backend();
    int status = target->dh(point, string, sk);
    WIPE(target, keys);
    return zero_on_error(status, point, 64);
}
