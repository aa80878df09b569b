/* What the files of this folder offer each other. They are compiled once for each target. */
#include "api/bodies.h"
#include "prime/element.h"
#include "snowshoe_constants.h"

#ifndef GHARIAL_SNOWSHOE_INTERNAL_H
#define GHARIAL_SNOWSHOE_INTERNAL_H

/* A scalar splits into two halves, and a constant-time product scans a table of so many sums. */
enum { HALF_BITS = 128, SUMS = 8 };

/* The non-adjacent forms of simul_gen_vartime.c. */
enum { FIXED_NAF_WIDTH = 8, VARIABLE_NAF_WIDTH = 5, NAF_MULTIPLES = 1 << (VARIABLE_NAF_WIDTH - 2) };

/* A point of the isogenous curve, or an addend. The alignment is only for speed. */
typedef struct {
    _Alignas(32) gaussian_lanes bytes;
} lanes;

static inline int first_error(int earlier, int later) { return earlier ? earlier : later; }

static inline void real_part(gaussian r, const gaussian a) {
    integer_store(r, (integer){{load64(a), load64(a + 8)}});
}

/* p - b is the complement of b's 127 bits. */
static inline void conjugate(gaussian r, const gaussian a) {
    integer_store(
        r, (integer){{load64(a), load64(a + 8), ~load64(a + 16), ~load64(a + 24) << 1 >> 1}});
}

static inline void set_identity(lanes *r) {
    *r = (lanes){{[8] = 1, [16] = 1}}; /* the lowest limbs of Y and Z */
}

#endif

#ifndef GHARIAL_SNOWSHOE_INTERNAL_FOR_TARGET
#define GHARIAL_SNOWSHOE_INTERNAL_FOR_TARGET

#undef FIELD
#define FIELD(name) TARGET(p127i_##name)
#include "prime/field.h"

/* The kernels of the isogenous curve, on pointers to `lanes`. */
#define double_point(r, p) TARGET(snowshoe_lanes_double)((r)->bytes, (p)->bytes)
#define prepare(addend, p) TARGET(snowshoe_lanes_prepare)((addend)->bytes, (p)->bytes)
#define add_point(r, p, addend, subtract)                                                          \
    TARGET(snowshoe_lanes_add)((r)->bytes, (p)->bytes, (addend)->bytes, subtract)

/* Each of these gives 0, or what is wrong with an argument. That is public. */
OWN_FRAME int TARGET(snowshoe_check_scalar)(const uint8_t k[32]);
OWN_FRAME int TARGET(snowshoe_read_term)(fractions *r, const uint8_t k[32], const uint8_t p[64]);
OWN_FRAME int TARGET(snowshoe_read_projective)(fractions *r, const uint8_t e[128]);

/* The images of p and of psi(p) under the isogeny. */
OWN_FRAME void TARGET(snowshoe_isogeny)(lanes r[2], const fractions *p);

/* The way back, for a sum of images. Together they multiply by 4, which clears any torsion. */
OWN_FRAME void TARGET(snowshoe_dual)(fractions *r, const lanes *p);

/* x and y of a point that is not at infinity. */
OWN_FRAME void TARGET(snowshoe_write_point)(uint8_t r[64], const fractions *p);

static inline void TARGET(norm)(gaussian r, const gaussian a) {
    gaussian other;
    conjugate(other, a);
    mul(r, a, other);
}

/* a^((p - 3)/4), for a real a. */
static inline void TARGET(real_power)(gaussian r, const gaussian a) {
    TARGET(p127_pow)(r, a);
    real_part(r, r);
}

static inline void TARGET(write_dual)(uint8_t r[64], const lanes *p) {
    fractions point;
    TARGET(snowshoe_dual)(&point, p);
    TARGET(snowshoe_write_point)(r, &point);
}

#endif
