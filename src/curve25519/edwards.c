/* Points of edwards25519, the curve -x^2 + y^2 = 1 + d*x^2*y^2. */
#include "internal.h"
#include "prime/status.h"

/* The first eight entries of the comb differ by nothing but torsion. */
void TARGET(curve25519_add_torsion)(fractions *r, uint64_t multiple) {
    edwards_entry entry;
    TARGET(edwards_scan_entries)(&entry, gharial_curve25519_comb[0], multiple & 7);
    TARGET(curve25519_add_entry)(r->bytes, r->bytes, entry, 0);
    TARGET(curve25519_add_entry)(r->bytes, r->bytes, gharial_curve25519_comb[0][0], 1);
}

/* x = (x1*y2 + y1*x2)/(1 + m) and y = (y1*y2 + x1*x2)/(1 - m), over a common denominator. */
void TARGET(curve25519_add)(fractions *r, const fractions *p, const fractions *q) {
    residue x1, y1, x2, y2, one, m, t;
    mul(x1, p->e, p->f);
    mul(y1, p->g, p->h);
    mul(x2, q->e, q->f);
    mul(y2, q->g, q->h);
    mul(one, p->f, p->g);
    mul(t, q->f, q->g);
    mul(one, one, t);
    mul(m, p->e, p->h);
    mul(t, q->e, q->h);
    mul(m, m, t);
    mul(m, m, CURVE25519_D);
    sub(r->f, one, m);
    add(r->g, one, m);
    mul(r->e, x1, y2);
    mul(t, y1, x2);
    add(r->e, r->e, t);
    mul(r->h, y1, y2);
    mul(t, x1, x2);
    add(r->h, r->h, t);
}

/* RFC 8032, section 5.1.3: x^2 = (y^2 - 1)/(d*y^2 + 1). */
int TARGET(curve25519_decompress)(fractions *r, const uint8_t point[32]) {
    residue x, y, numerator, product;
    uint64_t odd = point[31] >> 7;
    copy_bits(y, point, 255);
    sqr(product, y);
    sub(numerator, product, ONE);
    mul(product, product, CURVE25519_D);
    add(product, product, ONE);
    mul(product, product, numerator);
    uint64_t on_curve = TARGET(curve25519_inverse_root)(x, product);
    mul(x, x, numerator);
    uint64_t canonical = is_reduced(y) & ~(odd & is_zero(x));
    negate_if(x, odd ^ is_odd(x));
    set_affine(r, x, y);
    return point_status(canonical, on_curve);
}

void TARGET(curve25519_compress)(uint8_t point[32], const fractions *p) {
    uint8_t affine[64];
    normalize(affine, p);
    copy(point, affine + 32);
    point[31] |= (uint8_t)(affine[0] << 7);
}

/* u = (1 + y)/(1 - y). */
void TARGET(curve25519_u_of)(residue u, const fractions *p) {
    residue numerator, denominator;
    add(numerator, p->f, p->h);
    sub(denominator, p->f, p->h);
    divide(u, numerator, denominator);
}
