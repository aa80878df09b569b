/* What the files of this folder offer each other. All but api.c are compiled once a target. */
#ifndef GHARIAL_CURVE1174_INTERNAL_H
#define GHARIAL_CURVE1174_INTERNAL_H

#define FIELD(name) TARGET(p1174_##name)

#include "backend.h"
#include "curve1174_constants.h"
#include "gharial.h"
#include "prime/residue.h"

/* A string holds t, and six random bits on top. */
enum { T_BITS = 250, PADDING = 0xfc };

to_point_function TARGET(curve1174_string_to_point), TARGET(curve1174_public_key);
to_string_function TARGET(curve1174_point_to_string);
keypair_function TARGET(curve1174_keypair);
dh_function TARGET(curve1174_dh);

/* point_to_string, for a point that is known to be on the curve. */
int TARGET(curve1174_hide)(uint8_t string[32], const fractions *p, uint8_t tweak);

#endif
