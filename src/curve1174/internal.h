/* What the files of this folder offer each other. They are compiled once for each target. */
#include "api/bodies.h"
#include "curve1174_constants.h"
#include "prime/element.h"

#ifndef GHARIAL_CURVE1174_INTERNAL_H
#define GHARIAL_CURVE1174_INTERNAL_H

/* A string holds t, and six random bits on top. */
enum { T_BITS = 250, T_PADDING = 0xfc };

enum { CURVE1174_KEY_BITS = 251 };

#endif

#ifndef GHARIAL_CURVE1174_INTERNAL_FOR_TARGET
#define GHARIAL_CURVE1174_INTERNAL_FOR_TARGET

#undef FIELD
#define FIELD(name) TARGET(p1174_##name)
#include "prime/residue.h"

/* point_to_string, for a point that is known to be on the curve. */
OWN_FRAME int TARGET(curve1174_hide)(uint8_t string[32], const fractions *p, uint8_t tweak);

/* It is in the group of prime order, where only the identity has x = 0. */
OWN_FRAME void TARGET(curve1174_shared_point)(uint8_t point[64], const uint8_t string[32],
                                              const uint8_t sk[32]);

#endif
