#define FIELD(name) TARGET(p1174_##name)
enum { PRIME_BITS = 251, PRIME_OFFSET = 9, POWER_ONES = 247 };
#include "residue.h"

#include "edwards.h"

static const integer ONE = {{1}};

void TARGET(curve1174_extend)(edwards_extended r, const edwards_point p) {
    extended a = extend(p);
    store_parts(r, a.x, a.y, a.t, a.z);
}

void TARGET(curve1174_double)(edwards_point r, const edwards_point p) {
    edwards_double(r, extend(p), ONE);
}

void TARGET(curve1174_add)(edwards_point r, const edwards_point p, const edwards_extended q,
                           uint64_t subtract) {
    integer dt = negated_if(1, r_plus_multiple((integer){{0}}, 1174, part(q, 2)));
    edwards_add(r, extend(p), (extended){part(q, 0), part(q, 1), dt, part(q, 3)}, ONE, subtract);
}

void TARGET(curve1174_add_entry)(edwards_point r, const edwards_point p, const edwards_entry q,
                                 uint64_t subtract) {
    edwards_add(r, extend(p), (extended){part(q, 0), part(q, 1), part(q, 2), ONE}, ONE, subtract);
}
