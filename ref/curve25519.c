#include "field.h"

#undef FIELD
#define FIELD(name) TARGET(p25519_##name)
enum { FIELD(bits) = 255, FIELD(offset) = 19, FIELD(power_ones) = 250 };
#include "residue.h"

#include "edwards.h"
#include "ref_tables.h"

void TARGET(curve25519_add_entry)(edwards_point r, const edwards_point p, const edwards_entry q,
                                  uint64_t subtract) {
    extended a = extend(p);
    integer minus = r_mul(r_sub(a.y, a.x), integer_select(subtract, part(q, 1), part(q, 0)));
    integer plus = r_mul(r_add(a.y, a.x), integer_select(subtract, part(q, 0), part(q, 1)));
    integer dtt = negated_if(subtract, r_mul(a.t, part(q, 2)));
    store_parts(r, r_sub(plus, minus), r_sub(a.z, dtt), r_add(a.z, dtt), r_add(plus, minus));
}

static uint64_t bit_from_top(const conditions bits, size_t n) {
    return (uint64_t)bits[31 - n / 8] >> (7 - n % 8);
}

void TARGET(curve25519_add_entry_each)(edwards_point r[], const edwards_point p[],
                                       const edwards_entry q[], const conditions subtract[],
                                       size_t count) {
    for (size_t i = 0; i < count; i++) {
        TARGET(curve25519_add_entry)(r[i], p[i], q[i], bit_from_top(subtract[i], 0));
    }
}

void TARGET(curve25519_add_each)(edwards_point r[], const edwards_point p[],
                                 const edwards_point q[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        extended a = extend(p[i]);
        extended b = extend(q[i]);
        integer minus = r_mul(r_sub(a.y, a.x), r_sub(b.y, b.x));
        integer plus = r_mul(r_add(a.y, a.x), r_add(b.y, b.x));
        integer dtt = r_mul(r_mul(a.t, b.t), (integer){EDWARDS25519_2D});
        integer zz = r_mul(a.z, r_add(b.z, b.z));
        store_parts(r[i], r_sub(plus, minus), r_sub(zz, dtt), r_add(zz, dtt), r_add(plus, minus));
    }
}

void TARGET(p25519_pow_each)(residue r[], const residue a[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        FIELD(pow)(r[i], a[i]);
    }
}

static void climb(curve25519_rungs r, const curve25519_rungs p, integer u, uint64_t swap) {
    enum { QUARTER_OF_A_MINUS_2 = 121665 };
    integer aa = r_sqr(integer_select(swap, part(p, 2), part(p, 0)));
    integer bb = r_sqr(integer_select(swap, part(p, 3), part(p, 1)));
    integer da = r_mul(part(p, 3), part(p, 0));
    integer cb = r_mul(part(p, 2), part(p, 1));
    integer e = r_sub(aa, bb);
    integer x2 = r_mul(aa, bb);
    integer z2 = r_mul(e, FIELD(plus_multiple)(aa, QUARTER_OF_A_MINUS_2, e));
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

void TARGET(curve25519_ladder_each)(curve25519_rungs r[], const curve25519_rungs p[],
                                    const residue u[], const conditions swaps[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t step = 0; step < 255; step++) {
            climb(r[i], step == 0 ? p[i] : r[i], integer_load(u[i]), bit_from_top(swaps[i], step));
        }
    }
}

void TARGET(x25519)(residue r, const x25519_scalar k, const residue point) {
    const integer one = {{1}};
    integer u = integer_load(point);
    take_excess(&u, PRIME_BITS);
    curve25519_rungs rungs;
    store_parts(rungs, one, one, r_add(u, one), r_sub(u, one));
    uint64_t above = 0;
    for (size_t i = 255; i-- > 0;) {
        uint64_t bit = (uint64_t)k[i / 8] >> i % 8;
        if (i == 254 || i < 3) { /* clamping sets the top bit, and clears the lowest three */
            bit = i == 254;
        }
        climb(rungs, rungs, u, bit ^ above);
        above = bit;
    }
    residue_inverse z;
    integer_store(z, r_sub(part(rungs, 0), part(rungs, 1)));
    FIELD(inv)(z, z);
    integer_store(r, r_reduce(r_mul(r_add(part(rungs, 0), part(rungs, 1)), integer_load(z))));
}

void TARGET(curve25519_swaps)(conditions r, const x25519_scalar k) {
    integer bits = integer_load(k);
    bits.word[0] &= ~UINT64_C(7);
    bits.word[3] = (bits.word[3] & UINT64_MAX >> 2) | UINT64_C(1) << 62;
    for (size_t i = WORDS; i-- > 0;) {
        bits.word[i] ^= bits.word[i] << 1 | (i ? bits.word[i - 1] >> 63 : 0);
    }
    integer_store(r, bits);
}
