/* The rows of Table 2 of "Binary Elligator Squared", then the rest of GLS254. */
#include <string.h>

#include "gharial.h"
#include "rows.h"
#include "targets.h"

typedef void unary(uint8_t *r, const uint8_t *a);
typedef void binary(uint8_t *r, const uint8_t *a, const uint8_t *b);

#define FOR_EACH_KERNEL(X, t)                                                                      \
    X(t, unary, gf254_sqr)                                                                         \
    X(t, binary, gf254_mul_sparse)                                                                 \
    X(t, binary, gf254_mul)                                                                        \
    X(t, unary, gf254_inv_vartime)                                                                 \
    X(t, unary, gf254_inv)                                                                         \
    X(t, unary, gf254_half_trace_vartime)                                                          \
    X(t, unary, gf254_half_trace)                                                                  \
    X(t, binary, gls254_add_vartime)                                                               \
    X(t, binary, gls254_add)

#define DECLARE_KERNEL(t, type, name) type gharial_##t##_##name;
#define DECLARE_KERNELS(t, ...) FOR_EACH_KERNEL(DECLARE_KERNEL, t)
FOR_EACH_TARGET(DECLARE_KERNELS)

#define KERNEL_FIELD(t, type, name) type *name; /* NOLINT(bugprone-macro-parentheses): a type */
#define KERNEL_ADDRESS(t, type, name) gharial_##t##_##name,
#define TARGET_ROW(t, ...) {#t, FOR_EACH_KERNEL(KERNEL_ADDRESS, t)},
static const struct {
    const char *name;
    FOR_EACH_KERNEL(KERNEL_FIELD, )
} targets[] = {FOR_EACH_TARGET(TARGET_ROW)}, *kernels;

static uint8_t points[INPUTS][64];

/* The paper's "DH" and "EG": a scalar multiplication, then the table-driven encoder. */
static int hidden_fixed_base(size_t i) {
    gharial_gls254_mul_base(*out, noise[i]);
    return gharial_gls254_squared_encode_vartime(*out, *out, noise[i ^ 1]);
}

static int hidden_variable_base(size_t i) {
    (void)gharial_gls254_mul(*out, noise[i ^ 2], points[i]);
    return gharial_gls254_squared_encode_vartime(*out, *out, noise[i ^ 1]);
}

#define FOR_EACH_ROW(X)                                                                            \
    X(sqr, "Field squaring", 13, 15, kernels->gf254_sqr(*out, noise[i]))                           \
    X(sparse, "Sparse multiplication", 80, 44,                                                     \
      kernels->gf254_mul_sparse(*out, noise[i], noise[i] + 32))                                    \
    X(mul, "Multiplication", 94, 48, kernels->gf254_mul(*out, noise[i], noise[i] + 32))            \
    X(inv_vartime, "Inversion", 959, 734, kernels->gf254_inv_vartime(*out, noise[i]))              \
    X(inv, "Constant-time inversion", 1783, 1610, kernels->gf254_inv(*out, noise[i]))              \
    X(qs_vartime, "Half-trace", 55, 50, kernels->gf254_half_trace_vartime(*out, noise[i]))         \
    X(qs, "Constant-time half-trace", 1213, 1245, kernels->gf254_half_trace(*out, noise[i]))       \
    X(add_vartime, "Point addition", 1500, 1026,                                                   \
      kernels->gls254_add_vartime(*out, points[i], points[i ^ 1]))                                 \
    X(add, "Constant-time point addition", 2367, 2137,                                             \
      kernels->gls254_add(*out, points[i], points[i ^ 1]))                                         \
    X(encode_vartime, "Elligator Squared", 23680, 22850,                                           \
      gharial_gls254_squared_encode_vartime(*out, points[i], noise[i ^ 1]))                        \
    X(encode, "Constant-time Elligator Squared", 52850, 51750,                                     \
      gharial_gls254_squared_encode(*out, points[i], noise[i ^ 1]))                                \
    X(dh_row, "DH with Elligator Squared", 127430, 80180, hidden_fixed_base(i))                    \
    X(eg_row, "EG with Elligator Squared", 138480, 83680, hidden_variable_base(i))                 \
    X(decode_vartime, "squared_decode_vartime", 0, 0,                                              \
      gharial_gls254_squared_decode_vartime(*out, noise[i]))                                       \
    X(decode, "squared_decode", 0, 0, gharial_gls254_squared_decode(*out, noise[i]))               \
    X(map, "map", 0, 0, gharial_gls254_map(*out, noise[i]))                                        \
    X(swift_encode, "swift_encode", 0, 0,                                                          \
      gharial_gls254_swift_encode(*out, points[i], noise[i ^ 1]))                                  \
    X(swift_decode, "swift_decode", 0, 0, gharial_gls254_swift_decode(*out, noise[i]))             \
    X(mul_base, "mul_base", 0, 0, gharial_gls254_mul_base(*out, noise[i]))                         \
    X(scalar_mul, "mul", 0, 0, gharial_gls254_mul(*out, noise[i ^ 1], points[i]))                  \
    KEY_ROWS(X, squared) KEY_ROWS(X, swift) KEY_ROWS(X, compact)

#define KEY_ROWS(X, S)                                                                             \
    X(S##_keypair, #S "_keypair", 0, 0, gharial_gls254_##S##_keypair(out[0], out[1], noise[i]))    \
    X(S##_dh, #S "_dh", 0, 0, gharial_gls254_##S##_dh(*out, noise[i], noise[i ^ 1]))               \
    X(S##_encaps, #S "_encaps", 0, 0,                                                              \
      gharial_gls254_##S##_encaps(out[0], out[1], noise[i], noise[i ^ 1]))                         \
    X(S##_decaps, #S "_decaps", 0, 0,                                                              \
      gharial_gls254_##S##_decaps(*out, noise[i], noise[i ^ 1], noise[i ^ 2]))

static void prepare(size_t inputs) {
    for (kernels = targets; strcmp(kernels->name, gharial_target()) != 0;) {
        kernels++;
    }
    for (size_t i = 0; i < inputs; i++) {
        gharial_gls254_squared_decode(points[i], noise[i]);
    }
}

DEFINE_TABLE(gls254_table, "GLS254", "paper IVB", "paper HSW", FOR_EACH_ROW);
