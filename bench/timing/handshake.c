/* The calls that a handshake makes. */
#include "gharial.h"
#include "rows.h"

static uint8_t scalars[INPUTS][32], points[INPUTS][64];

/* Only Snowshoe refuses noise. */
static void prepare(size_t inputs) {
    for (size_t i = 0; i < inputs; i++) {
        gharial_snowshoe_mod_q(noise[i], scalars[i]);
        (void)gharial_snowshoe_mul_gen(scalars[i], points[i], 0);
    }
}

#define EXCHANGE(X, S)                                                                             \
    PLAIN(X, S##_keypair, out[0], out[1], noise[i])                                                \
    PLAIN(X, S##_dh, *out, noise[i], noise[i ^ 1])                                                 \
    PLAIN(X, S##_encaps, out[0], out[1], noise[i], noise[i ^ 1])                                   \
    PLAIN(X, S##_decaps, *out, noise[i], noise[i ^ 1], noise[i ^ 2])

#define FOR_EACH_ROW(X)                                                                            \
    EXCHANGE(X, gls254_squared)                                                                    \
    EXCHANGE(X, gls254_swift)                                                                      \
    EXCHANGE(X, gls254_compact)                                                                    \
    EXCHANGE(X, curve25519)                                                                        \
    PLAIN(X, curve25519_x25519, *out, noise[i], noise[i ^ 1])                                      \
    PLAIN(X, curve25519_dirty_fast, *out, noise[i])                                                \
    PLAIN(X, curve25519_public_key, *out, noise[i])                                                \
    EXCHANGE(X, curve25519_squared)                                                                \
    EXCHANGE(X, curve1174)                                                                         \
    PLAIN(X, snowshoe_mul_gen, scalars[i], *out, 0)                                                \
    PLAIN(X, snowshoe_mul, scalars[i ^ 1], points[i], *out)

DEFINE_TABLE(handshake_table, "Handshakes", NULL, NULL, FOR_EACH_ROW);
