/* The interface of Snowshoe, version 9, on top of gharial. Link with -lgharial.
 *
 * gharial.h describes each function. Here every failure is -1, as in the original.
 * snowshoe_simul_gen is not constant-time: give it public inputs only.
 */
#ifndef GHARIAL_SNOWSHOE_H
#define GHARIAL_SNOWSHOE_H

#include "gharial.h"

#ifdef __cplusplus
#define GHARIAL_IN(bytes) reinterpret_cast<const uint8_t *>(bytes)
#define GHARIAL_OUT(bytes) reinterpret_cast<uint8_t *>(bytes)
extern "C" {
#else
#define GHARIAL_IN(bytes) ((const uint8_t *)(bytes))
#define GHARIAL_OUT(bytes) ((uint8_t *)(bytes))
#endif

/* C89 has no inline, but its compilers do. */
#ifdef __GNUC__
#define GHARIAL_INLINE static __inline__
#else
#define GHARIAL_INLINE static inline
#endif

#define SNOWSHOE_VERSION 9
#define snowshoe_init() _snowshoe_init(SNOWSHOE_VERSION)

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the original's name */
GHARIAL_INLINE int _snowshoe_init(int version) { return version == SNOWSHOE_VERSION ? 0 : -1; }

GHARIAL_INLINE void snowshoe_secret_gen(char k[32]) { gharial_snowshoe_secret_gen(GHARIAL_OUT(k)); }

GHARIAL_INLINE void snowshoe_mul_mod_q(const char x[32], const char y[32], const char z[32],
                                       char r[32]) {
    gharial_snowshoe_mul_mod_q(GHARIAL_IN(x), GHARIAL_IN(y), GHARIAL_IN(z), GHARIAL_OUT(r));
}

GHARIAL_INLINE void snowshoe_add_mod_q(const char x[32], const char y[32], char r[32]) {
    gharial_snowshoe_add_mod_q(GHARIAL_IN(x), GHARIAL_IN(y), GHARIAL_OUT(r));
}

GHARIAL_INLINE void snowshoe_mod_q(const char x[64], char r[32]) {
    gharial_snowshoe_mod_q(GHARIAL_IN(x), GHARIAL_OUT(r));
}

GHARIAL_INLINE void snowshoe_neg(const char p[64], char r[64]) {
    gharial_snowshoe_neg(GHARIAL_IN(p), GHARIAL_OUT(r));
}

GHARIAL_INLINE int snowshoe_valid(const char p[64]) {
    return gharial_snowshoe_valid(GHARIAL_IN(p)) ? -1 : 0;
}

GHARIAL_INLINE int snowshoe_mul_gen(const char k[32], char r[64], char mul4) {
    return gharial_snowshoe_mul_gen(GHARIAL_IN(k), GHARIAL_OUT(r), mul4 != 0) ? -1 : 0;
}

GHARIAL_INLINE int snowshoe_mul(const char k[32], const char p[64], char r[64]) {
    return gharial_snowshoe_mul(GHARIAL_IN(k), GHARIAL_IN(p), GHARIAL_OUT(r)) ? -1 : 0;
}

GHARIAL_INLINE int snowshoe_simul_gen(const char a[32], const char b[32], const char q[64],
                                      char r[64]) {
    return gharial_snowshoe_simul_gen(GHARIAL_IN(a), GHARIAL_IN(b), GHARIAL_IN(q), GHARIAL_OUT(r))
               ? -1
               : 0;
}

GHARIAL_INLINE int snowshoe_simul(const char a[32], const char p[64], const char b[32],
                                  const char q[64], char r[64]) {
    return gharial_snowshoe_simul(GHARIAL_IN(a), GHARIAL_IN(p), GHARIAL_IN(b), GHARIAL_IN(q),
                                  GHARIAL_OUT(r))
               ? -1
               : 0;
}

GHARIAL_INLINE int snowshoe_elligator(const char key[32], char e[128]) {
    return gharial_snowshoe_elligator(GHARIAL_IN(key), GHARIAL_OUT(e)) ? -1 : 0;
}

GHARIAL_INLINE int snowshoe_elligator_encrypt(const char k[32], const char e[128], char c[64]) {
    return gharial_snowshoe_elligator_encrypt(GHARIAL_IN(k), GHARIAL_IN(e), GHARIAL_OUT(c)) ? -1
                                                                                            : 0;
}

GHARIAL_INLINE int snowshoe_elligator_secret(const char k1[32], const char c[64], const char e[128],
                                             const char k2[32], const char v[64], char r[64]) {
    return gharial_snowshoe_elligator_secret(GHARIAL_IN(k1), GHARIAL_IN(c), GHARIAL_IN(e),
                                             GHARIAL_IN(k2), GHARIAL_IN(v), GHARIAL_OUT(r))
               ? -1
               : 0;
}

#undef GHARIAL_IN
#undef GHARIAL_OUT
#undef GHARIAL_INLINE

#ifdef __cplusplus
}
#endif

#endif
