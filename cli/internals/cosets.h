/* The coset and the sign of a point on an Edwards curve, after that curve's internal.h. */
#ifndef GHARIAL_INTERNALS_COSETS_H
#define GHARIAL_INTERNALS_COSETS_H

#include "internals.h"

/* The order of the group takes a point to one of small order. Zeros and parities tell which.
 * Adding that one until the torsion cancels leaves the key, which comes back as x then y. */
static inline void note_cosets(events *found, uint8_t key[64], const fractions *p, integer order,
                               unsigned cofactor,
                               void (*add_to)(fractions *r, const fractions *q)) {
    static const char *const texts[] = {
        "the point has odd order", "the point's torsion has order 2",
        "the point's torsion has order 4", "the point's torsion has order 8"};
    fractions multiple;
    set_affine(&multiple, ZERO, ONE);
    for (size_t bit = 8 * sizeof order; bit-- > 0;) {
        add_to(&multiple, &multiple);
        if (order.word[bit / 64] >> bit % 64 & 1) {
            add_to(&multiple, p);
        }
    }
    uint8_t point[64];
    normalize(point, &multiple);
    unsigned x = point[0] & 1U;
    unsigned y = point[32] & 1U;
    unsigned coset = is_zero(point) ? 1 - y : is_zero(point + 32) ? 2 + x : 4 + 2 * x + y;
    for (unsigned i = 0; i < cofactor; i++) {
        note(found, COSET, coset == i, 1.0 / cofactor, texts[i < 2 ? i : i < 4 ? 2 : 3]);
    }
    fractions sum = *p;
    for (uint64_t times = 1; times % cofactor != 0; times += order.word[0]) {
        add_to(&sum, &multiple);
    }
    normalize(key, &sum);
    copy(found->key, key + 32);
}

/* Roots are commonly chosen by parity or by size. Twice a large one passes p, and so is odd. */
static inline void note_sign(events *found, const residue root, const char *odd,
                             const char *large) {
    residue twice;
    add(twice, root, root);
    note(found, SIGN, is_odd(root), 0.5, odd);
    note(found, SIGN, is_odd(twice), 0.5, large);
}

/* Torsion masks the sign of an encoder that lifts its keys in one way, until it is taken off. */
static inline void note_sign_of_key(events *found, const uint8_t key[64]) {
    note_sign(found, key, "the point without its torsion has an odd x",
              "the point without its torsion has an x above p/2");
}

#endif
