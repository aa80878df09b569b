/* What the files of this folder offer each other. They are compiled once for each target. */
#include "api/bodies.h"
#include "base/lanes.h"
#include "curve25519_constants.h"
#include "prime/element.h"

#ifndef GHARIAL_CURVE25519_INTERNAL_H
#define GHARIAL_CURVE25519_INTERNAL_H

/* A string holds r, and two random bits on top. */
enum { R_BITS = 254, R_PADDING = 0xc0 };

#define ELLIGATOR2_FORMAT KEM_FORMAT("curve25519", 32, CURVE25519_ENCAPS_TAG)

/* The two points of the ladder, each as X + Z and X - Z. */
typedef union {
    curve25519_rungs bytes;
    struct {
        residue sum, difference;
    } point[2];
} rungs;

#endif

#ifndef GHARIAL_CURVE25519_INTERNAL_FOR_TARGET
#define GHARIAL_CURVE25519_INTERNAL_FOR_TARGET

#undef FIELD
#define FIELD(name) TARGET(p25519_##name)
#include "prime/residue.h"

/* root.c */

/* Returns whether a is a square or 0. Then r = 1/sqrt(a), or 0; otherwise r = 1/sqrt(2a). */
OWN_FRAME uint64_t TARGET(curve25519_inverse_root)(residue r, const residue a);

/* The same, given the p25519_pow of a. */
OWN_FRAME uint64_t TARGET(curve25519_finish_root)(residue r, const residue a, const residue power);

/* fixed_base.c */

/* clamp(sk)*B + (sk & 7)*T8. */
OWN_FRAME void TARGET(curve25519_dirty_point)(fractions *r, const uint8_t sk[32]);

/* The same for up to RESIDUE_LANES keys, one to a lane. */
OWN_FRAME void TARGET(curve25519_dirty_points)(fractions r[], const chacha20_block sk[],
                                               size_t count);

/* edwards.c */

/* r += (multiple & 7)*T8. */
OWN_FRAME void TARGET(curve25519_add_torsion)(fractions *r, uint64_t multiple);

OWN_FRAME void TARGET(curve25519_add)(fractions *r, const fractions *p, const fractions *q);
OWN_FRAME int TARGET(curve25519_decompress)(fractions *r, const uint8_t point[32]);
OWN_FRAME void TARGET(curve25519_compress)(uint8_t point[32], const fractions *p);

/* The u of the Montgomery form, reduced; 0 for the identity. */
OWN_FRAME void TARGET(curve25519_u_of)(residue u, const fractions *p);

/* x25519.c */

/* Gives the ladder's first state and its u. */
OWN_FRAME void TARGET(curve25519_start_ladder)(rungs *start, residue u, const uint8_t curve[32]);

/* X25519, and an error if the result is all zeros. */
OWN_FRAME int TARGET(curve25519_agree)(uint8_t shared[32], const uint8_t sk[32], const residue u);

/* many_dh.c */

/* X25519 on what each string maps to. A stride of 0 gives them all the same key. */
OWN_FRAME void TARGET(curve25519_agree_many)(uint8_t *shared, const uint8_t *hidden,
                                             const uint8_t *sk, size_t sk_stride, size_t count);

/* elligator2.c */

/* rev, for u = a/w. */
OWN_FRAME int TARGET(curve25519_rev_fraction)(uint8_t hidden[32], const residue a, const residue w,
                                              uint8_t tweak);

/* The map of RFC 9380, to a whole point. */
OWN_FRAME void TARGET(curve25519_map_to_point)(fractions *r, const uint8_t string[32]);

/* Returns whether the point has a preimage under that map. Then it is r, without padding. */
OWN_FRAME uint64_t TARGET(curve25519_preimage)(residue r, const fractions *p);

/* ordinary.c */

/* The u of the part of prime order of the point with that u. */
OWN_FRAME void TARGET(curve25519_remove_torsion)(uint8_t result[32], const residue u);

/* A point with that u, and an error unless it is the canonical u of a point of prime order. */
OWN_FRAME int TARGET(curve25519_lift_ordinary)(fractions *r, const uint8_t u[32]);

/* squared.c */

/* The u of the point that a string decodes to. */
OWN_FRAME void TARGET(curve25519_squared_u)(residue u, const uint8_t in[64]);

#endif
