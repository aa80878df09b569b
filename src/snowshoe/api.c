/* The public Snowshoe functions: pick the target, call, and wipe. */
#include "backend.h"

#define BACKEND snowshoe_backend
#include "api.h"

void gharial_snowshoe_secret_gen(uint8_t k[32]) {
    const snowshoe_backend *target = backend();
    make_secret_key(k);
    WIPE(target, scalars);
}

void gharial_snowshoe_mul_mod_q(const uint8_t x[32], const uint8_t y[32], const uint8_t z[32],
                                uint8_t r[32]) {
    const snowshoe_backend *target = backend();
    target->mul_mod_q(x, y, z, r);
    WIPE(target, scalars);
}

void gharial_snowshoe_add_mod_q(const uint8_t x[32], const uint8_t y[32], uint8_t r[32]) {
    static const uint8_t one[32] = {1};
    gharial_snowshoe_mul_mod_q(x, one, y, r);
}

void gharial_snowshoe_mod_q(const uint8_t x[64], uint8_t r[32]) {
    const snowshoe_backend *target = backend();
    target->mod_q(x, r);
    WIPE(target, scalars);
}

void gharial_snowshoe_neg(const uint8_t p[64], uint8_t r[64]) {
    const snowshoe_backend *target = backend();
    target->neg(p, r);
    WIPE(target, scalars);
}

int gharial_snowshoe_valid(const uint8_t p[64]) {
    const snowshoe_backend *target = backend();
    int status = target->valid(p);
    WIPE(target, points);
    return status;
}

int gharial_snowshoe_mul_gen(const uint8_t k[32], uint8_t r[64], volatile uint8_t mul4) {
    const snowshoe_backend *target = backend();
    int status = target->mul_gen(k, r, mul4);
    mul4 = 0; /* the wipe reaches neither this frame nor a saved register */
    WIPE(target, points);
    return zero_on_error(status, r, 64);
}

int gharial_snowshoe_mul(const uint8_t k[32], const uint8_t p[64], uint8_t r[64]) {
    const snowshoe_backend *target = backend();
    int status = target->mul(k, p, r);
    WIPE(target, points);
    return zero_on_error(status, r, 64);
}

int gharial_snowshoe_simul_gen(const uint8_t a[32], const uint8_t b[32], const uint8_t q[64],
                               uint8_t r[64]) {
    const snowshoe_backend *target = backend();
    int status = target->simul_gen(a, b, q, r);
    WIPE(target, points);
    return zero_on_error(status, r, 64);
}

int gharial_snowshoe_simul(const uint8_t a[32], const uint8_t p[64], const uint8_t b[32],
                           const uint8_t q[64], uint8_t r[64]) {
    const snowshoe_backend *target = backend();
    int status = target->simul(a, p, b, q, r);
    WIPE(target, points);
    return zero_on_error(status, r, 64);
}

int gharial_snowshoe_elligator(const uint8_t key[32], uint8_t e[128]) {
    const snowshoe_backend *target = backend();
    int status = target->elligator(key, e);
    WIPE(target, points);
    return zero_on_error(status, e, 128);
}

int gharial_snowshoe_elligator_encrypt(const uint8_t k[32], const uint8_t e[128], uint8_t c[64]) {
    const snowshoe_backend *target = backend();
    int status = target->elligator_encrypt(k, e, c);
    WIPE(target, points);
    return zero_on_error(status, c, 64);
}

int gharial_snowshoe_elligator_secret(const uint8_t k1[32], const uint8_t c[64],
                                      const uint8_t e[128], const uint8_t k2[32],
                                      const uint8_t v[64], uint8_t r[64]) {
    const snowshoe_backend *target = backend();
    int status = target->elligator_secret(k1, c, e, k2, v, r);
    WIPE(target, points);
    return zero_on_error(status, r, 64);
}
