/* Snowshoe, beside the figures that its original gives for a Sandy Bridge. */
#include "gharial.h"
#include "rows.h"

static uint8_t scalars[INPUTS][32], points[INPUTS][64];

static void prepare(size_t inputs) {
    for (size_t i = 0; i < inputs; i++) {
        gharial_snowshoe_mod_q(noise[i], scalars[i]);
        (void)gharial_snowshoe_mul_gen(scalars[i], points[i], 0);
    }
}

#define SNOWSHOE(X, name, published, ...)                                                          \
    X(name, #name, published, 0, gharial_snowshoe_##name(__VA_ARGS__))

#define FOR_EACH_ROW(X)                                                                            \
    SNOWSHOE(X, mul_gen, 59880, scalars[i], *out, 0)                                               \
    SNOWSHOE(X, mul, 130736, scalars[i ^ 1], points[i], *out)                                      \
    SNOWSHOE(X, simul_gen, 149708, scalars[i ^ 1], scalars[i ^ 2], points[i], *out)                \
    SNOWSHOE(X, simul, 192468, scalars[i ^ 1], points[i], scalars[i ^ 2], points[i ^ 3], *out)     \
    SNOWSHOE(X, elligator, 26428, noise[i], *out)

DEFINE_TABLE(snowshoe_table, "Snowshoe", "original", NULL, FOR_EACH_ROW);
