/* Hidden keys on Curve1174. A secret key stands for k = sk & (2^251 - 4). */
#include "internal.h"
#include "prime/comb.h"
#include "prime/key_loop.h"

static void TARGET(public_point)(fractions *r, const uint8_t sk[32]) {
    residue key;
    copy_bits(key, sk, CURVE1174_KEY_BITS);
    set_affine(r, ZERO, ONE);
    TARGET(comb)(r->bytes, key, gharial_curve1174_comb, TARGET(curve1174_add_entry));
}

void BODY(curve1174_public_key)(uint8_t point[64], const uint8_t sk[32]) {
    fractions p;
    TARGET(public_point)(&p, sk);
    normalize(point, &p);
}

static int TARGET(curve1174_hide_key)(uint8_t string[32], const uint8_t sk[32], uint8_t tweak) {
    fractions p;
    TARGET(public_point)(&p, sk);
    return TARGET(curve1174_hide)(string, &p, tweak);
}

int BODY(curve1174_keypair)(uint8_t string[32], uint8_t sk[32], const uint8_t *seed) {
    return TARGET(key_loop)(string, sk, seed, CURVE1174_KEYPAIR_TAG, TARGET(curve1174_hide_key));
}

/* k*P = (k/2 + 1)*2P - 2P, where the first factor is odd. */
static void TARGET(curve1174_multiply)(edwards_point p, const uint8_t sk[32]) {
    enum { WINDOW_WIDTH = 4, WINDOWS = 63, ODD_MULTIPLES = 1 << (WINDOW_WIDTH - 1) };
    edwards_extended table[ODD_MULTIPLES];
    edwards_extended term;
    fractions total;
    TARGET(curve1174_double)(p, p);
    TARGET(curve1174_extend)(table[0], p);
    TARGET(curve1174_double)(total.bytes, p);
    TARGET(curve1174_extend)(term, total.bytes);
    for (size_t i = 1; i < ODD_MULTIPLES; i++) {
        TARGET(curve1174_add)(p, p, term, 0);
        TARGET(curve1174_extend)(table[i], p);
    }

    odd_digits digits;
    TARGET(curve1174_digits)(digits, sk);
    set_affine(&total, ZERO, ONE);
    for (unsigned window = WINDOWS; window-- > 0;) {
        for (unsigned i = 0; i < WINDOW_WIDTH && window < WINDOWS - 1; i++) {
            TARGET(curve1174_double)(total.bytes, total.bytes);
        }
        TARGET(edwards_scan_extended)(&term, (const edwards_extended *)table,
                                      index_of(digits[window]));
        TARGET(curve1174_add)(total.bytes, total.bytes, term, digits[window]);
    }
    TARGET(curve1174_add)(p, total.bytes, table[0], 1);
}

void TARGET(curve1174_shared_point)(uint8_t point[64], const uint8_t string[32],
                                    const uint8_t sk[32]) {
    uint8_t peer[64];
    fractions p;
    BODY(curve1174_string_to_point)(peer, string);
    set_affine(&p, peer, peer + 32);
    TARGET(curve1174_multiply)(p.bytes, sk);
    normalize(point, &p);
}

int BODY(curve1174_dh)(uint8_t point[64], const uint8_t string[32], const uint8_t sk[32]) {
    TARGET(curve1174_shared_point)(point, string, sk);
    return TARGET(shared_status)(point);
}
