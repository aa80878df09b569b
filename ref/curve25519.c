#define FIELD(name) TARGET(p25519_##name)
enum { PRIME_BITS = 255, PRIME_OFFSET = 19, POWER_ONES = 250 };
#include "residue.h"

#include "edwards.h"

void TARGET(curve25519_add_entry)(edwards_point r, const edwards_point p, const edwards_entry q,
                                  uint64_t subtract) {
    extended a = extend(p);
    integer minus = r_mul(r_sub(a.y, a.x), integer_select(subtract, part(q, 1), part(q, 0)));
    integer plus = r_mul(r_add(a.y, a.x), integer_select(subtract, part(q, 0), part(q, 1)));
    integer dtt = negated_if(subtract, r_mul(a.t, part(q, 2)));
    store_parts(r, r_sub(plus, minus), r_sub(a.z, dtt), r_add(a.z, dtt), r_add(plus, minus));
}

static void climb(curve25519_rungs r, const curve25519_rungs p, integer u, uint64_t swap) {
    enum { QUARTER_OF_A_MINUS_2 = 121665 };
    integer aa = r_sqr(integer_select(swap, part(p, 2), part(p, 0)));
    integer bb = r_sqr(integer_select(swap, part(p, 3), part(p, 1)));
    integer da = r_mul(part(p, 3), part(p, 0));
    integer cb = r_mul(part(p, 2), part(p, 1));
    integer e = r_sub(aa, bb);
    integer x2 = r_mul(aa, bb);
    integer z2 = r_mul(e, r_plus_multiple(aa, QUARTER_OF_A_MINUS_2, e));
    integer x3 = r_sqr(r_add(da, cb));
    integer z3 = r_mul(u, r_sqr(r_sub(da, cb)));
    store_parts(r, r_add(x2, z2), r_sub(x2, z2), r_add(x3, z3), r_sub(x3, z3));
}

void TARGET(curve25519_ladder)(curve25519_rungs r[], const curve25519_rungs p[], const residue u[],
                               uint64_t swaps, size_t steps) {
    for (size_t i = 0; i < steps; i++) {
        climb(r[0], i == 0 ? p[0] : r[0], integer_load(u[0]), swaps >> (63 - i));
    }
}
