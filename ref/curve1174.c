#include "digits.h"
#include "field.h"

#undef FIELD
#define FIELD(name) TARGET(p1174_##name)
enum { FIELD(bits) = 251, FIELD(offset) = 9, FIELD(power_ones) = 247 };
#include "residue.h"

#include "edwards.h"

static const integer R_ONE = {{1}};

void TARGET(curve1174_extend)(edwards_extended r, const edwards_point p) {
    extended a = extend(p);
    store_parts(r, a.x, a.y, a.t, a.z);
}

void TARGET(curve1174_double)(edwards_point r, const edwards_point p) {
    FIELD(edwards_double)(r, extend(p), R_ONE);
}

/* The T of q has been multiplied by d. */
static inline void add_extended(edwards_point r, extended p, extended q, uint64_t subtract) {
    integer x = negated_if(subtract, q.x);
    integer dtt = r_mul(p.t, negated_if(subtract, q.t));
    integer zz = r_mul(p.z, q.z);
    store_parts(r, r_add(r_mul(p.x, q.y), r_mul(p.y, x)), r_sub(zz, dtt), r_add(zz, dtt),
                r_sub(r_mul(p.y, q.y), r_mul(p.x, x)));
}

void TARGET(curve1174_add)(edwards_point r, const edwards_point p, const edwards_extended q,
                           uint64_t subtract) {
    integer dt = negated_if(1, FIELD(plus_multiple)((integer){{0}}, 1174, part(q, 2)));
    add_extended(r, extend(p), (extended){part(q, 0), part(q, 1), dt, part(q, 3)}, subtract);
}

void TARGET(curve1174_add_entry)(edwards_point r, const edwards_point p, const edwards_entry q,
                                 uint64_t subtract) {
    add_extended(r, extend(p), (extended){part(q, 0), part(q, 1), part(q, 2), R_ONE}, subtract);
}

void TARGET(curve1174_digits)(odd_digits r, const integer_bytes sk) {
    odd_digits digits = {[62] = odd_digit(8 | window_at(sk, 250, 1), 4)};
    for (unsigned i = 0; i < 62; i++) {
        digits[i] = odd_digit(window_at(sk, 2 + 4 * i, 4), 4);
    }
    memcpy(r, digits, sizeof digits);
}
