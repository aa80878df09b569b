/* The points come from the ref target, which every build has. */
#undef GHARIAL_PREFIX
#define GHARIAL_PREFIX gharial_ref_
#include "curve1174/internal.h"

#include "cosets.h"

static test test_of_bit(size_t bit) { return bit >= T_BITS ? SPARE_BITS : BITS; }

static void add_to(fractions *r, const fractions *q) {
    edwards_extended term;
    TARGET(curve1174_extend)(term, q->bytes);
    TARGET(curve1174_add)(r->bytes, r->bytes, term, 0);
}

static void observe(events *found, const uint8_t *string, const uint8_t *affine) {
    fractions point;
    uint8_t key[64];
    (void)string;
    set_affine(&point, affine, affine + 32);
    note_cosets(found, key, &point, (integer){CURVE1174_GROUP_ORDER}, 4, add_to);
    note_sign_of_key(found, key);
    note(found, SIGN, affine[0] & 1, 0.5, "the point has an odd x");
}

const observer observe_curve1174 = {test_of_bit, observe};
