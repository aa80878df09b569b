/* The curve a*x^2 + y^2 = 1 + d*x^2*y^2, and the kernels that every field has. Each curve includes
 * this once, after its field's functions. */
#include "field.h"

void FIELD(add)(residue r, const residue a, const residue b) {
    integer_store(r, r_add(integer_load(a), integer_load(b)));
}

void FIELD(sub)(residue r, const residue a, const residue b) {
    integer_store(r, r_sub(integer_load(a), integer_load(b)));
}

void FIELD(mul)(residue r, const residue a, const residue b) {
    integer_store(r, r_mul(integer_load(a), integer_load(b)));
}

void FIELD(sqr)(residue r, const residue a) { integer_store(r, r_sqr(integer_load(a))); }

void FIELD(reduce)(residue r, const residue a) { integer_store(r, r_reduce(integer_load(a))); }

static inline extended extend(const edwards_point p) {
    enum { E, F, G, H };
    return (extended){r_mul(part(p, E), part(p, F)), r_mul(part(p, G), part(p, H)),
                      r_mul(part(p, E), part(p, H)), r_mul(part(p, F), part(p, G))};
}

static inline integer negated_if(uint64_t bit, integer x) {
    return integer_select(bit, r_sub((integer){{0}}, x), x);
}

static inline void FIELD(edwards_double)(edwards_point r, extended p, integer a) {
    integer axx = r_mul(a, r_sqr(p.x));
    integer yy = r_sqr(p.y);
    integer zz = r_sqr(p.z);
    integer xy = r_mul(p.x, p.y);
    integer g = r_add(axx, yy);
    store_parts(r, r_add(xy, xy), r_sub(r_add(zz, zz), g), g, r_sub(yy, axx));
}
