/* What the files of this folder offer each other. They are compiled once for each target. */
#ifndef GHARIAL_CURVE25519_INTERNAL_H
#define GHARIAL_CURVE25519_INTERNAL_H

#define FIELD(name) TARGET(p25519_##name)

#include "base/lanes.h"
#include "bodies.h"
#include "curve25519_constants.h"
#include "prime/residue.h"

/* A string holds r, and two random bits on top. */
enum { R_BITS = 254, PADDING = 0xc0 };

/* root.c */

/* Returns whether a is a square or 0. Then r = 1/sqrt(a), or 0; otherwise r = 1/sqrt(2a). */
uint64_t TARGET(curve25519_inverse_root)(residue r, const residue a);

/* The same, given the p25519_pow of a. */
uint64_t TARGET(curve25519_finish_root)(residue r, const residue a, const residue power);

/* fixed_base.c */

/* clamp(sk)*B + (sk & 7)*T8. */
void TARGET(curve25519_dirty_point)(fractions *r, const uint8_t sk[32]);

/* The same for up to RESIDUE_LANES keys, one to a lane. */
void TARGET(curve25519_dirty_points)(fractions r[], const chacha20_block sk[], size_t count);

/* edwards.c */

/* r += (multiple & 7)*T8. */
void TARGET(curve25519_add_torsion)(fractions *r, uint64_t multiple);

void TARGET(curve25519_add)(fractions *r, const fractions *p, const fractions *q);
int TARGET(curve25519_decompress)(fractions *r, const uint8_t point[32]);
void TARGET(curve25519_compress)(uint8_t point[32], const fractions *p);

/* The u of the Montgomery form, reduced; 0 for the identity. */
void TARGET(curve25519_u_of)(residue u, const fractions *p);

/* x25519.c */

typedef union {
    curve25519_rungs bytes;
    struct {
        residue sum, difference;
    } point[2];
} rungs;

/* Gives the ladder's first state and its u. Returns its 255 swaps, from the top bit down. */
integer TARGET(curve25519_start_ladder)(rungs *start, residue u, const uint8_t sk[32],
                                        const uint8_t curve[32]);

/* X25519, and an error if the result is all zeros. */
int TARGET(curve25519_agree)(uint8_t shared[32], const uint8_t sk[32], const residue u);

/* elligator2.c */

/* rev, for u = a/w. */
int TARGET(curve25519_rev_fraction)(uint8_t hidden[32], const residue a, const residue w,
                                    uint8_t tweak);

/* The map of RFC 9380, to a whole point. */
void TARGET(curve25519_map_to_point)(fractions *r, const uint8_t string[32]);

/* Returns whether the point has a preimage under that map. Then it is r, without padding. */
uint64_t TARGET(curve25519_preimage)(residue r, const fractions *p);

/* squared.c */

/* The u of the point that a string decodes to. */
void TARGET(curve25519_squared_u)(residue u, const uint8_t in[64]);

#endif
