/* To the curve with a = -1, and back. generator/model/snowshoe_isogeny.py derives the constants.
 * A step fails only on points of order 2 at infinity or of order 4, which never reach it. */
#include "internal.h"

/* x' = x*(s^2 - y^2)/(y^2 - s) and y' = (y^2 + s)/((1 + s)*y). */
static void TARGET(isogeny_step)(fractions *p, const gaussian s) {
    gaussian hh, sff, t;
    sqr(sff, p->f);
    sqr(hh, p->h);
    mul(sff, sff, s);
    mul(p->f, p->f, p->h);
    add(p->h, hh, sff);
    sub(t, hh, sff);
    mul(p->g, p->g, t);
    mul(sff, sff, s);
    add(t, ONE, s);
    mul(p->f, p->f, t);
    sub(t, sff, hh);
    mul(p->e, p->e, t);
}

static void TARGET(image)(lanes *r, fractions *p) {
    TARGET(isogeny_step)(p, FIRST_S);
    TARGET(isogeny_step)(p, SECOND_S);
    mul(p->e, p->e, ISOGENY_X_SCALE);
    /* Given p->bytes, gcc -flto takes it for p->e and warns of its size. */
    TARGET(snowshoe_lanes_enter)(r->bytes, (const uint8_t *)p);
}

void TARGET(snowshoe_isogeny)(lanes r[2], const fractions *p) {
    fractions plain = *p;
    fractions psi;
    for (size_t at = 0; at < sizeof psi; at += sizeof(gaussian)) {
        conjugate(psi.bytes + at, p->bytes + at);
    }
    mul(psi.e, psi.e, PSI_FACTOR);
    TARGET(image)(&r[0], &plain);
    TARGET(image)(&r[1], &psi);
}

/* x' = x/y, up to a constant, and y' = (2 - c - y^2)/(y^2 - c). */
static void TARGET(dual_step)(fractions *p, const gaussian c) {
    gaussian hh, ff, cff;
    sqr(ff, p->f);
    sqr(hh, p->h);
    mul(cff, ff, c);
    mul(p->e, p->e, p->f);
    mul(p->g, p->g, p->h);
    sub(p->f, hh, cff);
    add(ff, ff, ff);
    add(hh, hh, cff);
    sub(p->h, ff, hh);
}

void TARGET(snowshoe_dual)(fractions *r, const lanes *p) {
    TARGET(snowshoe_lanes_leave)(&r->bytes, p->bytes);
    TARGET(dual_step)(r, SECOND_C);
    TARGET(dual_step)(r, FIRST_C);
    mul(r->e, r->e, DUAL_X_SCALE);
}
