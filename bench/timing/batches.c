/* Each _many function, beside its single call on the same items. */
#include <string.h>

#include "gharial.h"
#include "rows.h"

/* Items lie end to end, so an array is as wide as they are. */
static uint8_t strings32[LARGEST_BATCH][32], strings64[LARGEST_BATCH][64];
static uint8_t secrets[LARGEST_BATCH][32], points[LARGEST_BATCH][64];
static uint8_t results[2][LARGEST_BATCH * 64];

/* Even ref needs all of them, for the largest batch. */
static void prepare(size_t inputs) {
    (void)inputs;
    memcpy(strings32, noise, sizeof strings32);
    memcpy(strings64, noise, sizeof strings64);
    memcpy(secrets, noise + LARGEST_BATCH, sizeof secrets);
    gharial_gls254_squared_decode_many((uint8_t *)points, (uint8_t *)strings64, LARGEST_BATCH);
}

#define FROM_I(array) ((uint8_t *)(array) + i * sizeof *(array))

/* A row has its name, the arguments that only the batch takes, and those of the single call. */
#define COUNT batch_size
#define COUNT_AND_CODES batch_size, NULL

#define EXCHANGE_AND_KEM(X, S, strings)                                                            \
    X(S##_keypair, COUNT, results[0], results[1], FROM_I(secrets))                                 \
    X(S##_dh, COUNT_AND_CODES, *results, FROM_I(strings), FROM_I(secrets))                         \
    X(S##_encaps, COUNT_AND_CODES, results[0], results[1], FROM_I(strings), FROM_I(secrets))       \
    X(S##_decaps, COUNT, *results, FROM_I(strings), noise[0], noise[1])

#define ENCODING(X, S)                                                                             \
    X(S##_encode, COUNT_AND_CODES, *results, FROM_I(points), FROM_I(secrets))                      \
    X(S##_decode, COUNT, *results, FROM_I(strings64))

#define FOR_EACH_BATCH(X)                                                                          \
    EXCHANGE_AND_KEM(X, gls254_squared, strings64)                                                 \
    ENCODING(X, gls254_squared)                                                                    \
    EXCHANGE_AND_KEM(X, gls254_swift, strings64)                                                   \
    ENCODING(X, gls254_swift)                                                                      \
    EXCHANGE_AND_KEM(X, gls254_compact, strings32)                                                 \
    EXCHANGE_AND_KEM(X, curve25519, strings32)                                                     \
    X(curve25519_x25519, COUNT, *results, FROM_I(secrets), FROM_I(strings32))

#define DEFINE_BATCH_RUN(name, tail, ...)                                                          \
    static void run_##name(size_t start, size_t items) {                                           \
        for (size_t i = start; i < start + items; i += batch_size ? batch_size : 1) {              \
            if (batch_size) {                                                                      \
                (void)gharial_##name##_many(__VA_ARGS__, tail);                                    \
            } else {                                                                               \
                (void)gharial_##name(__VA_ARGS__);                                                 \
            }                                                                                      \
        }                                                                                          \
    }
FOR_EACH_BATCH(DEFINE_BATCH_RUN)

#define BATCH_ROW(name, ...) {.label = #name "_many", .run = run_##name},
static const row rows[] = {FOR_EACH_BATCH(BATCH_ROW)};

const table batch_table = {"Batches", {NULL, NULL}, prepare, rows, sizeof rows / sizeof *rows};
