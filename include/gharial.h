/* gharial: elliptic-curve public keys as strings that cannot be told from random bytes.
 *
 * Functions that return int give 0, or a negative code that gharial_strerror explains; after an
 * error every output is zeroed. No argument needs alignment, and an output may be the same
 * buffer as an input. Every function is thread-safe and allocates nothing. All but the _vartime
 * ones run in constant time.
 *
 * A `seed` is 32 secret, uniform bytes, used once; NULL takes them from the operating system,
 * which is what most callers want. Whoever knows a seed can recognise the string made from it.
 */
#ifndef GHARIAL_H
#define GHARIAL_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GHARIAL_VERSION "0.1.0"

enum gharial_error {
    GHARIAL_OK = 0,
    GHARIAL_ERROR_NOT_CANONICAL = -1, /* a coordinate has a spare bit set */
    GHARIAL_ERROR_IDENTITY = -2,      /* the point is the identity */
    GHARIAL_ERROR_NOT_ON_CURVE = -3,
    GHARIAL_ERROR_NOT_IN_GROUP = -4,  /* on the curve, but of even order */
    GHARIAL_ERROR_NO_RANDOMNESS = -5, /* the operating system gave no random bytes */
    GHARIAL_ERROR_NO_CANDIDATE = -6   /* 512 candidates failed: a chance below 2^-200 */
};

/* A sentence about a return code. Never NULL. */
const char *gharial_strerror(int code);

/* The name of the code that runs on this CPU, such as "haswell" or "ref". The choice is made
 * once. The environment variable GHARIAL_TARGET overrides it, if it names code that can run. */
const char *gharial_target(void);

/* GLS254 points are 64 bytes: x, then lambda = x + y/x. The identity is 64 zero bytes. */

/* The Shallue-van de Woestijne map. The result is on the curve, but not always in the group. */
void gharial_gls254_map(uint8_t point[64], const uint8_t w[32]);

/* Elligator Squared. Anyone can decode, so a string looks random only if its point is uniform,
 * unknown to the observer and sent once. Encoders take any point of the group but the identity.
 * Every string decodes to a point of the group. */
int gharial_gls254_squared_encode(uint8_t out[64], const uint8_t point[64], const uint8_t *seed);
void gharial_gls254_squared_decode(uint8_t point[64], const uint8_t in[64]);

/* The same bytes, from tables. The cache can give away the point, and with it the disguise. */
int gharial_gls254_squared_encode_vartime(uint8_t out[64], const uint8_t point[64],
                                          const uint8_t *seed);
void gharial_gls254_squared_decode_vartime(uint8_t point[64], const uint8_t in[64]);

#ifdef __cplusplus
}
#endif

#endif
