/* What the files of this folder offer each other. All but api.c are compiled once a target. */
#ifndef GHARIAL_GLS254_INTERNAL_H
#define GHARIAL_GLS254_INTERNAL_H

#include "backend.h"
#include "gharial.h"
#include "kernels.h"

/* How many elements a batch kernel handles for the price of one. */
#ifndef GHARIAL_LANES
#define GHARIAL_LANES 1
#endif

extern const gls254_scheme TARGET(squared), TARGET(squared_vartime), TARGET(swift), TARGET(compact);
check_function TARGET(point_check);
to_point_function TARGET(mul_base);
add_function TARGET(add);
mul_function TARGET(mul);
keypair_function TARGET(keypair);
dh_function TARGET(dh);
encaps_function TARGET(encaps);
decaps_function TARGET(decaps);

/* These two read fully reduced values. */

static inline unsigned trace_of(const gf254 x) { return x[16] & 1U; }

static inline unsigned sign_of(const gls254_point p) { return (p[0] ^ p[32]) & 1U; }

static inline unsigned spare_bits_of(const gls254_chunk c) {
    return (unsigned)(c[15] >> 7 | c[31] >> 7 << 1);
}

static inline void set_spare_bits(gls254_chunk c, unsigned spare) {
    c[15] = (uint8_t)((c[15] & 0x7f) | (spare & 1) << 7);
    c[31] = (uint8_t)((c[31] & 0x7f) | (spare & 2) << 6);
}

#endif
