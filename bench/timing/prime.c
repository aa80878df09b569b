/* The rows of Table 3 of "Binary Elligator Squared", then the rest of Curve25519 and Curve1174. */
#include <string.h>

#include "gharial.h"
#include "rows.h"

static uint8_t us[INPUTS][32], keys[INPUTS][32], compressed[INPUTS][32], points[INPUTS][64];

static void prepare(size_t inputs) {
    for (size_t i = 0; i < inputs; i++) {
        gharial_curve25519_map(us[i], noise[i]);
        gharial_curve25519_public_key(keys[i], noise[i]);
        gharial_curve25519_squared_decode(compressed[i], noise[i]);
        gharial_curve1174_string_to_point(points[i], noise[i]);
    }
}

/* The ladder gives only u, so another point is encoded. Decompressing that one stands in for
 * recovering the other coordinate. */
static int variable_base_squared(size_t i) {
    gharial_curve25519_x25519(*out, noise[i ^ 1], us[i]);
    return gharial_curve25519_squared_encode(*out, compressed[i], noise[i ^ 1]);
}

static void variable_base_elligator2(size_t i) {
    uint8_t scalar[32];
    memcpy(scalar, noise[i ^ 1], sizeof scalar);
    do {
        scalar[1]++;
        gharial_curve25519_x25519(*out, scalar, us[i]);
    } while (gharial_curve25519_rev(*out, *out, scalar[0]) != GHARIAL_OK);
}

#define FOR_EACH_ROW(X)                                                                            \
    X(fixed, "Fixed-base multiplication", 42570, 42180,                                            \
      gharial_curve25519_dirty_fast(*out, noise[i]))                                               \
    X(variable, "Variable-base multiplication", 182490, 162460,                                    \
      gharial_curve25519_x25519(*out, noise[i ^ 1], us[i]))                                        \
    X(map, "Map function", 38420, 36590, gharial_curve25519_map(*out, noise[i]))                   \
    X(dh_squared, "DH with Elligator Squared", 157500, 141200,                                     \
      gharial_curve25519_squared_keypair(out[0], out[1], noise[i]))                                \
    X(dh_elligator2, "DH with Elligator 2", 114800, 100200,                                        \
      gharial_curve25519_keypair(out[0], out[1], noise[i]))                                        \
    X(eg_squared, "EG with Elligator Squared", 297420, 261480, variable_base_squared(i))           \
    X(eg_elligator2, "EG with Elligator 2", 394640, 340760, variable_base_elligator2(i))           \
    PLAIN(X, curve25519_rev, *out, us[i], noise[i][32])                                            \
    PLAIN(X, curve25519_dh, *out, noise[i], noise[i ^ 1])                                          \
    PLAIN(X, curve25519_squared_encode, *out, compressed[i], noise[i ^ 1])                         \
    PLAIN(X, curve25519_squared_decode, *out, noise[i])                                            \
    PLAIN(X, curve25519_squared_dh, *out, noise[i], noise[i ^ 1])                                  \
    PLAIN(X, curve25519_squared_hide, *out, keys[i], noise[i ^ 1])                                 \
    PLAIN(X, curve25519_squared_reveal, *out, noise[i])                                            \
    PLAIN(X, curve25519_reveal, *out, noise[i])                                                    \
    PLAIN(X, curve1174_string_to_point, *out, noise[i])                                            \
    PLAIN(X, curve1174_point_to_string, *out, points[i], noise[i][32])                             \
    PLAIN(X, curve1174_public_key, *out, noise[i])                                                 \
    PLAIN(X, curve1174_keypair, out[0], out[1], noise[i])                                          \
    PLAIN(X, curve1174_dh, *out, noise[i], noise[i ^ 1])

DEFINE_TABLE(prime_table, "Curve25519 and Curve1174", "paper IVB", "paper HSW", FOR_EACH_ROW);
