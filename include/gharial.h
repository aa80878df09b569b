/* gharial: elliptic-curve public keys as strings that cannot be told from random bytes.
 *
 * Functions that return int give 0, or a negative code that gharial_strerror explains; after an
 * error every output is zeroed. NULL for an input that they need is such an error. No argument
 * needs alignment, and an output may be the same buffer as an input. Every function is
 * thread-safe and allocates nothing. All but the _vartime ones and gharial_snowshoe_simul_gen run
 * in constant time.
 *
 * A `seed` is 32 secret, uniform bytes, used once; NULL takes them from the operating system,
 * which is what most callers want. Whoever knows a seed can recognise the string made from it.
 */
#ifndef GHARIAL_H
#define GHARIAL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Whatever the compiler's flags, a shared library exports these functions. */
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

/* A caller that missed an error would send zeros, or use them as a key. */
#ifdef __GNUC__
#define GHARIAL_MUST_CHECK __attribute__((warn_unused_result))
#else
#define GHARIAL_MUST_CHECK
#endif

#define GHARIAL_VERSION "0.3.0"

enum gharial_error {
    GHARIAL_OK = 0,
    GHARIAL_ERROR_NOT_CANONICAL = -1, /* a coordinate is out of range */
    GHARIAL_ERROR_IDENTITY = -2,      /* the point is the identity */
    GHARIAL_ERROR_NOT_ON_CURVE = -3,
    GHARIAL_ERROR_NOT_IN_GROUP = -4,     /* on the curve, but of even order */
    GHARIAL_ERROR_NO_RANDOMNESS = -5,    /* the operating system gave no random bytes */
    GHARIAL_ERROR_NO_CANDIDATE = -6,     /* 512 candidates failed: a chance below 2^-200 */
    GHARIAL_ERROR_NO_SHARED_SECRET = -7, /* the shared point is the identity */
    GHARIAL_ERROR_NOT_IN_IMAGE = -8,     /* no string maps to the point: so for half of them */
    GHARIAL_ERROR_BAD_SCALAR = -9,       /* 0, or not below the order */
    GHARIAL_ERROR_SMALL_ORDER = -10,     /* the point has order 1 or 2 */
    GHARIAL_ERROR_NULL_ARGUMENT = -11,
    GHARIAL_ERROR_NO_POINT = -12 /* the key maps to no point: a chance of about 2^-127 */
};

/* A sentence about a return code. Never NULL. */
const char *gharial_strerror(int code);

/* The name of the code that runs on this CPU, such as "haswell" or "ref". On many of Intel's,
 * single key pairs and shared secrets take narrower code, which needs no warm-up. The choice is
 * made once. The environment variable GHARIAL_TARGET overrides all of it, if it names code that can
 * run; a set-id program ignores it. */
const char *gharial_target(void);

/* Hidden key exchange on GLS254, in three schemes:
 *     squared   64 bytes   Elligator Squared, as published
 *     swift     64 bytes   faster; this project's own format, without outside review
 *     compact   32 bytes   shorter, with slower keys; likewise
 *
 * One side calls keypair and sends pk. The other calls encaps and sends ct. The first calls
 * decaps, and both hold ss. A pk or a ct looks random only the first time that it is sent.
 *
 * decaps never fails, so that a probe learns nothing. dh is the bare x coordinate: hash it with
 * both strings as sent, and treat its error like a later failure of authentication.
 */

GHARIAL_MUST_CHECK int gharial_gls254_squared_keypair(uint8_t pk[64], uint8_t sk[32],
                                                      const uint8_t *seed);
GHARIAL_MUST_CHECK int gharial_gls254_squared_encaps(uint8_t ct[64], uint8_t ss[32],
                                                     const uint8_t pk[64], const uint8_t *seed);
void gharial_gls254_squared_decaps(uint8_t ss[32], const uint8_t ct[64], const uint8_t pk[64],
                                   const uint8_t sk[32]);
GHARIAL_MUST_CHECK int gharial_gls254_squared_dh(uint8_t shared[32], const uint8_t pk[64],
                                                 const uint8_t sk[32]);

GHARIAL_MUST_CHECK int gharial_gls254_swift_keypair(uint8_t pk[64], uint8_t sk[32],
                                                    const uint8_t *seed);
GHARIAL_MUST_CHECK int gharial_gls254_swift_encaps(uint8_t ct[64], uint8_t ss[32],
                                                   const uint8_t pk[64], const uint8_t *seed);
void gharial_gls254_swift_decaps(uint8_t ss[32], const uint8_t ct[64], const uint8_t pk[64],
                                 const uint8_t sk[32]);
GHARIAL_MUST_CHECK int gharial_gls254_swift_dh(uint8_t shared[32], const uint8_t pk[64],
                                               const uint8_t sk[32]);

GHARIAL_MUST_CHECK int gharial_gls254_compact_keypair(uint8_t pk[32], uint8_t sk[32],
                                                      const uint8_t *seed);
GHARIAL_MUST_CHECK int gharial_gls254_compact_encaps(uint8_t ct[32], uint8_t ss[32],
                                                     const uint8_t pk[32], const uint8_t *seed);
void gharial_gls254_compact_decaps(uint8_t ss[32], const uint8_t ct[32], const uint8_t pk[32],
                                   const uint8_t sk[32]);
GHARIAL_MUST_CHECK int gharial_gls254_compact_dh(uint8_t shared[32], const uint8_t pk[32],
                                                 const uint8_t sk[32]);

/* Points as strings. A point is 64 bytes: x, then lambda = x + y/x; the identity is all zeros.
 *
 * Encoders take any point of the group but the identity. Every string decodes to a point of the
 * group. Anyone can decode, so a string looks random only if its point is uniform, unknown to
 * the observer and sent once.
 */

GHARIAL_MUST_CHECK int gharial_gls254_squared_encode(uint8_t out[64], const uint8_t point[64],
                                                     const uint8_t *seed);
void gharial_gls254_squared_decode(uint8_t point[64], const uint8_t in[64]);
GHARIAL_MUST_CHECK int gharial_gls254_swift_encode(uint8_t out[64], const uint8_t point[64],
                                                   const uint8_t *seed);
void gharial_gls254_swift_decode(uint8_t point[64], const uint8_t in[64]);
void gharial_gls254_compact_decode(uint8_t point[64], const uint8_t in[32]);

/* The bytes of squared, from tables. The cache can give away the point, and so the disguise. */
GHARIAL_MUST_CHECK int gharial_gls254_squared_encode_vartime(uint8_t out[64],
                                                             const uint8_t point[64],
                                                             const uint8_t *seed);
void gharial_gls254_squared_decode_vartime(uint8_t point[64], const uint8_t in[64]);

/* The Shallue-van de Woestijne map. The result is on the curve, but not always in the group. */
void gharial_gls254_map(uint8_t point[64], const uint8_t w[32]);

/* The group. A scalar is any 32 bytes, little-endian. These take and may return the identity. */

void gharial_gls254_mul_base(uint8_t point[64], const uint8_t scalar[32]);
GHARIAL_MUST_CHECK int gharial_gls254_mul(uint8_t out[64], const uint8_t scalar[32],
                                          const uint8_t point[64]);
GHARIAL_MUST_CHECK int gharial_gls254_add(uint8_t out[64], const uint8_t p[64],
                                          const uint8_t q[64]);

/* Hidden X25519 in 32 bytes, by Elligator 2, byte for byte as in Monocypher 4.
 *
 * The four functions work as on GLS254. dh is x25519 of map, with an error if that is all zeros.
 * The KEM is this project's own, here and in the two schemes below.
 */

GHARIAL_MUST_CHECK int gharial_curve25519_keypair(uint8_t hidden[32], uint8_t sk[32],
                                                  const uint8_t *seed);
GHARIAL_MUST_CHECK int gharial_curve25519_dh(uint8_t shared[32], const uint8_t hidden[32],
                                             const uint8_t sk[32]);
GHARIAL_MUST_CHECK int gharial_curve25519_encaps(uint8_t ct[32], uint8_t ss[32],
                                                 const uint8_t pk[32], const uint8_t *seed);
void gharial_curve25519_decaps(uint8_t ss[32], const uint8_t ct[32], const uint8_t pk[32],
                               const uint8_t sk[32]);

/* Their parts, which hide nothing by themselves. `curve` is a u coordinate. rev fails for half of
 * all u, and does not check that u is on the curve. Its result looks random only for a random tweak
 * and a u from dirty_fast of 32 uniform bytes. A secret that another library has clamped will not
 * do, nor will an ordinary X25519 public key: use keypair, or squared_hide below. */

void gharial_curve25519_map(uint8_t curve[32], const uint8_t hidden[32]);
GHARIAL_MUST_CHECK int gharial_curve25519_rev(uint8_t hidden[32], const uint8_t curve[32],
                                              uint8_t tweak);
void gharial_curve25519_dirty_fast(uint8_t curve[32], const uint8_t sk[32]);
void gharial_curve25519_x25519(uint8_t shared[32], const uint8_t sk[32], const uint8_t curve[32]);

/* The ordinary X25519 public key, x25519(sk, 9), for a key that is not to be hidden. A peer that
 * maps a hidden key gets dirty_fast(sk) instead, which is another u seven times in eight. */
void gharial_curve25519_public_key(uint8_t u[32], const uint8_t sk[32]);

/* Batches, for a caller that has many items at once. An array holds `count` items end to end, and
 * item i gets the bytes of the single call on item i, with seed i. Any count works.
 *
 * Items do not affect one another: a refused one is zeroed, and the others are right. The result is
 * 0, or the code of the first item that failed. `codes` gets every item's, unless it is NULL. If
 * `seeds` is NULL and the system gives no randomness, every output is zeroed.
 *
 * An output may be the very same array as an input whose items have the same size; no other overlap
 * is allowed. The count is public. They take under 64 KiB of stack.
 */

GHARIAL_MUST_CHECK int gharial_gls254_squared_keypair_many(uint8_t *pk, uint8_t *sk,
                                                           const uint8_t *seeds, size_t count);
GHARIAL_MUST_CHECK int gharial_gls254_swift_keypair_many(uint8_t *pk, uint8_t *sk,
                                                         const uint8_t *seeds, size_t count);
GHARIAL_MUST_CHECK int gharial_gls254_compact_keypair_many(uint8_t *pk, uint8_t *sk,
                                                           const uint8_t *seeds, size_t count);
GHARIAL_MUST_CHECK int gharial_curve25519_keypair_many(uint8_t *hidden, uint8_t *sk,
                                                       const uint8_t *seeds, size_t count);

/* Each item has its own secret key. */
int gharial_gls254_squared_dh_many(uint8_t *shared, const uint8_t *pk, const uint8_t *sk,
                                   size_t count, int *codes);
int gharial_gls254_swift_dh_many(uint8_t *shared, const uint8_t *pk, const uint8_t *sk,
                                 size_t count, int *codes);
int gharial_gls254_compact_dh_many(uint8_t *shared, const uint8_t *pk, const uint8_t *sk,
                                   size_t count, int *codes);
int gharial_curve25519_dh_many(uint8_t *shared, const uint8_t *hidden, const uint8_t *sk,
                               size_t count, int *codes);
void gharial_curve25519_x25519_many(uint8_t *shared, const uint8_t *sk, const uint8_t *curve,
                                    size_t count);

/* Each item has its own public key. */
int gharial_gls254_squared_encaps_many(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                       const uint8_t *seeds, size_t count, int *codes);
int gharial_gls254_swift_encaps_many(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                     const uint8_t *seeds, size_t count, int *codes);
int gharial_gls254_compact_encaps_many(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                       const uint8_t *seeds, size_t count, int *codes);
int gharial_curve25519_encaps_many(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                   const uint8_t *seeds, size_t count, int *codes);

/* One key pair opens many ciphertexts. */
void gharial_gls254_squared_decaps_many(uint8_t *ss, const uint8_t *ct, const uint8_t pk[64],
                                        const uint8_t sk[32], size_t count);
void gharial_gls254_swift_decaps_many(uint8_t *ss, const uint8_t *ct, const uint8_t pk[64],
                                      const uint8_t sk[32], size_t count);
void gharial_gls254_compact_decaps_many(uint8_t *ss, const uint8_t *ct, const uint8_t pk[32],
                                        const uint8_t sk[32], size_t count);
void gharial_curve25519_decaps_many(uint8_t *ss, const uint8_t *ct, const uint8_t pk[32],
                                    const uint8_t sk[32], size_t count);

int gharial_gls254_squared_encode_many(uint8_t *out, const uint8_t *points, const uint8_t *seeds,
                                       size_t count, int *codes);
int gharial_gls254_swift_encode_many(uint8_t *out, const uint8_t *points, const uint8_t *seeds,
                                     size_t count, int *codes);
void gharial_gls254_squared_decode_many(uint8_t *points, const uint8_t *in, size_t count);
void gharial_gls254_swift_decode_many(uint8_t *points, const uint8_t *in, size_t count);

/* Hidden X25519 in 64 bytes, by Elligator Squared, in this project's own format.
 *
 * encode takes an Edwards point, in the 32 bytes of RFC 8032; an X25519 key goes to hide instead.
 * Every point has a string. Decoding gives that point plus a random one of order dividing 8.
 */

GHARIAL_MUST_CHECK int gharial_curve25519_squared_keypair(uint8_t pk[64], uint8_t sk[32],
                                                          const uint8_t *seed);
GHARIAL_MUST_CHECK int gharial_curve25519_squared_dh(uint8_t shared[32], const uint8_t pk[64],
                                                     const uint8_t sk[32]);
GHARIAL_MUST_CHECK int gharial_curve25519_squared_encaps(uint8_t ct[64], uint8_t ss[32],
                                                         const uint8_t pk[64], const uint8_t *seed);
void gharial_curve25519_squared_decaps(uint8_t ss[32], const uint8_t ct[64], const uint8_t pk[64],
                                       const uint8_t sk[32]);
GHARIAL_MUST_CHECK int gharial_curve25519_squared_encode(uint8_t out[64], const uint8_t point[32],
                                                         const uint8_t *seed);
void gharial_curve25519_squared_decode(uint8_t point[32], const uint8_t in[64]);

/* An X25519 public key that another library made, as for HPKE, age or Noise.
 *
 * hide takes any ordinary key, which is x25519(sk, 9) for some sk, and refuses any other u. Its
 * string looks random only if the observer does not know the key, and it is hidden once.
 *
 * Each reveal takes any string of its scheme, and gives the u of its point without the torsion, or
 * zeros if nothing else is left. That is the key that was hidden, byte for byte; for a string from
 * keypair it is public_key(sk).
 */

GHARIAL_MUST_CHECK int gharial_curve25519_squared_hide(uint8_t out[64], const uint8_t u[32],
                                                       const uint8_t *seed);
void gharial_curve25519_squared_reveal(uint8_t u[32], const uint8_t in[64]);
void gharial_curve25519_reveal(uint8_t u[32], const uint8_t hidden[32]);

/* Hidden key exchange on Curve1174, by Elligator 1. A point is x then y, each below 2^251 - 9.
 *
 * The first four functions work as on GLS254, but dh gives a whole point. point_to_string fails for
 * half of all points. Its result looks random only for a point from public_key and a random tweak.
 */

GHARIAL_MUST_CHECK int gharial_curve1174_keypair(uint8_t string[32], uint8_t sk[32],
                                                 const uint8_t *seed);
GHARIAL_MUST_CHECK int gharial_curve1174_dh(uint8_t point[64], const uint8_t string[32],
                                            const uint8_t sk[32]);
GHARIAL_MUST_CHECK int gharial_curve1174_encaps(uint8_t ct[32], uint8_t ss[32],
                                                const uint8_t pk[32], const uint8_t *seed);
void gharial_curve1174_decaps(uint8_t ss[32], const uint8_t ct[32], const uint8_t pk[32],
                              const uint8_t sk[32]);
void gharial_curve1174_string_to_point(uint8_t point[64], const uint8_t string[32]);
GHARIAL_MUST_CHECK int gharial_curve1174_point_to_string(uint8_t string[32],
                                                         const uint8_t point[64], uint8_t tweak);
void gharial_curve1174_public_key(uint8_t point[64], const uint8_t sk[32]);

/* Snowshoe, with the bytes of the original. Its points are NOT hidden. Outputs come last.
 *
 * A valid scalar is above 0 and below the order q. A valid point is x then y, reduced, on the
 * curve, with x not 0. A function that returns int refuses any other input. A result may
 * be the identity, (0, 1). Hash a shared point with the transcript before using it.
 */

/* Turns 32 random bytes into a secret key, in place. */
void gharial_snowshoe_secret_gen(uint8_t k[32]);

/* Modulo q, for any inputs: x*y + z, where z may be NULL; x + y; and x. */
void gharial_snowshoe_mul_mod_q(const uint8_t x[32], const uint8_t y[32], const uint8_t z[32],
                                uint8_t r[32]);
void gharial_snowshoe_add_mod_q(const uint8_t x[32], const uint8_t y[32], uint8_t r[32]);
void gharial_snowshoe_mod_q(const uint8_t x[64], uint8_t r[32]);

/* neg checks nothing, and an invalid point stays invalid. */
void gharial_snowshoe_neg(const uint8_t p[64], uint8_t r[64]);
GHARIAL_MUST_CHECK int gharial_snowshoe_valid(const uint8_t p[64]);

/* k*G, or 4k*G if mul4 is not 0; 4k*P; and 4a*P + 4b*Q. */
GHARIAL_MUST_CHECK int gharial_snowshoe_mul_gen(const uint8_t k[32], uint8_t r[64], uint8_t mul4);
GHARIAL_MUST_CHECK int gharial_snowshoe_mul(const uint8_t k[32], const uint8_t p[64],
                                            uint8_t r[64]);
GHARIAL_MUST_CHECK int gharial_snowshoe_simul(const uint8_t a[32], const uint8_t p[64],
                                              const uint8_t b[32], const uint8_t q[64],
                                              uint8_t r[64]);

/* 4a*G + 4b*Q. NOT constant-time: it is for public inputs, as in checking a signature. */
GHARIAL_MUST_CHECK int gharial_snowshoe_simul_gen(const uint8_t a[32], const uint8_t b[32],
                                                  const uint8_t q[64], uint8_t r[64]);

/* For passwords. elligator hashes a key to a point E, in a projective form whose bytes mean nothing
 * to a peer. encrypt gives k*G + E. secret gives 4*(k1*(C - E) + k2*V); if k2 is NULL, that term
 * is left out and V is ignored. */
GHARIAL_MUST_CHECK int gharial_snowshoe_elligator(const uint8_t key[32], uint8_t e[128]);
GHARIAL_MUST_CHECK int gharial_snowshoe_elligator_encrypt(const uint8_t k[32], const uint8_t e[128],
                                                          uint8_t c[64]);
GHARIAL_MUST_CHECK int gharial_snowshoe_elligator_secret(const uint8_t k1[32], const uint8_t c[64],
                                                         const uint8_t e[128], const uint8_t k2[32],
                                                         const uint8_t v[64], uint8_t r[64]);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
