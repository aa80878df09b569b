/* The curve with a = -1 that is isogenous to Snowshoe. */
#include "gaussian_limbs.h"
#include "kernels.h"
#include "ref_tables.h"
#include "scan.h"

/* As an addend: Y - X, Y + X, 2Z and 2d*T. */
typedef struct {
    limbs x, y, z, t;
} four;

static inline limbs load_lane(const gaussian_lanes p, size_t lane) {
    limbs r;
    for (size_t i = 0; i < 2 * (size_t)LIMBS; i++) {
        r.part[i % 2][i / 2] = load32(p + 32 * (i / 2) + 8 * lane + 4 * (i % 2));
    }
    return r;
}

static inline void store_lane(gaussian_lanes r, size_t lane, limbs a) {
    for (size_t i = 0; i < 2 * (size_t)LIMBS; i++) {
        store32(r + 32 * (i / 2) + 8 * lane + 4 * (i % 2), a.part[i % 2][i / 2]);
    }
}

static inline four load_four(const gaussian_lanes p) {
    return (four){load_lane(p, 0), load_lane(p, 1), load_lane(p, 2), load_lane(p, 3)};
}

/* The point (e/g, h/f). */
static void store_fractions(gaussian_lanes r, limbs e, limbs f, limbs g, limbs h) {
    store_lane(r, 0, l_mul(e, f));
    store_lane(r, 1, l_mul(g, h));
    store_lane(r, 2, l_mul(f, g));
    store_lane(r, 3, l_mul(e, h));
}

void TARGET(snowshoe_lanes_enter)(gaussian_lanes r, const edwards_point p) {
    store_fractions(r, l_from_whole(p), l_from_whole(p + 32), l_from_whole(p + 64),
                    l_from_whole(p + 96));
}

void TARGET(snowshoe_lanes_leave)(edwards_point r[], const gaussian_lanes p) {
    four a = load_four(p);
    l_to_whole(*r, a.x);
    l_to_whole(*r + 32, a.z);
    l_to_whole(*r + 64, a.z);
    l_to_whole(*r + 96, a.y);
}

void TARGET(snowshoe_lanes_prepare)(gaussian_lanes r, const gaussian_lanes p) {
    four a = load_four(p);
    store_lane(r, 0, l_mul(l_sub(a.y, a.x), (limbs){{{1}}}));
    store_lane(r, 1, l_mul(l_add(a.y, a.x), (limbs){{{1}}}));
    store_lane(r, 2, l_mul(a.z, (limbs){{{2}}}));
    store_lane(r, 3, l_mul(a.t, l_from_whole(ISOGENOUS_2D)));
}

void TARGET(snowshoe_lanes_double)(gaussian_lanes r, const gaussian_lanes p) {
    four a = load_four(p);
    limbs xx = l_mul(a.x, a.x);
    limbs yy = l_mul(a.y, a.y);
    limbs zz = l_mul(a.z, a.z);
    limbs both = l_add(a.x, a.y);
    limbs g = l_sub(yy, xx);
    limbs h = l_add(yy, xx);
    store_fractions(r, l_sub(l_mul(both, both), h), l_sub(l_add(zz, zz), g), g, h);
}

static void add_addend(gaussian_lanes r, four p, four q, uint64_t subtract) {
    limbs minus = l_mul(l_sub(p.y, p.x), l_select(subtract, q.y, q.x));
    limbs plus = l_mul(l_add(p.y, p.x), l_select(subtract, q.x, q.y));
    limbs zz = l_mul(p.z, q.z);
    limbs dtt = l_mul(p.t, l_select(subtract, l_sub((limbs){{{0}}}, q.t), q.t));
    store_fractions(r, l_sub(plus, minus), l_sub(zz, dtt), l_add(zz, dtt), l_add(plus, minus));
}

void TARGET(snowshoe_lanes_add)(gaussian_lanes r, const gaussian_lanes p, const gaussian_lanes q,
                                uint64_t subtract) {
    add_addend(r, load_four(p), load_four(q), subtract);
}

void TARGET(snowshoe_lanes_add_entry)(gaussian_lanes r, const gaussian_lanes p,
                                      const edwards_entry q, uint64_t subtract) {
    four addend = {l_from_whole(q), l_from_whole(q + 32), {{{1}}}, l_from_whole(q + 64)};
    add_addend(r, load_four(p), addend, subtract);
}

void TARGET(snowshoe_lanes_scan)(gaussian_lanes r[], const gaussian_lanes table[], uint64_t index) {
    scan(*r, (const uint8_t *)table, sizeof *table, 8, index);
}
