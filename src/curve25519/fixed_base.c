/* Fixed-base products. The comb reads bits 0 to 253, and its bias holds bit 254. */
#include "internal.h"
#include "prime/comb.h"

typedef struct {
    edwards_entry entries[RESIDUE_LANES];
    conditions signs[RESIDUE_LANES];
} TARGET(comb_terms);

static void TARGET(start_sums)(fractions sums[], TARGET(comb_terms) * next, size_t count) {
    for (size_t i = 0; i < count; i++) {
        set_affine(&sums[i], ZERO, ONE);
        copy(next->signs[i], ZERO);
    }
}

static void TARGET(look_up_term)(TARGET(comb_terms) * next, size_t lane, const odd_digits digits,
                                 size_t row) {
    TARGET(edwards_scan_entries)(&next->entries[lane], gharial_curve25519_comb[row],
                                 index_of(digits[row]));
    store64(next->signs[lane] + 24, (uint64_t)digits[row] << 63);
}

static void TARGET(add_terms)(fractions sums[], const TARGET(comb_terms) * next, size_t count) {
    TARGET(curve25519_add_entry_each)(&sums->bytes, &sums->bytes, next->entries, next->signs,
                                      count);
}

/* With lanes, each one sums its share of the rows. */
void TARGET(curve25519_dirty_point)(fractions *r, const uint8_t sk[32]) {
    if (RESIDUE_LANES == 1) {
        set_affine(r, ZERO, ONE);
        TARGET(comb)(r->bytes, sk, gharial_curve25519_comb, TARGET(curve25519_add_entry));
        return;
    }
    fractions sums[RESIDUE_LANES];
    odd_digits digits;
    TARGET(comb_terms) next;
    TARGET(edwards_comb_digits)(digits, sk);
    TARGET(start_sums)(sums, &next, RESIDUE_LANES);
    for (size_t first = 0; first < COMB_ROWS; first += RESIDUE_LANES) {
        size_t count = smaller(COMB_ROWS - first, RESIDUE_LANES);
        for (size_t i = 0; i < count; i++) {
            TARGET(look_up_term)(&next, i, digits, first + i);
        }
        TARGET(add_terms)(sums, &next, count);
    }
    for (size_t half = RESIDUE_LANES / 2; half > 0; half /= 2) {
        fractions *total = half == 1 ? r : sums;
        TARGET(curve25519_add_each)(&total->bytes, &sums->bytes, &sums[half].bytes, half);
    }
}

void TARGET(curve25519_dirty_points)(fractions r[], const chacha20_block sk[], size_t count) {
    enum { FEWEST_IN_LANES = 5 }; /* fewer keys finish sooner one by one */
    if (RESIDUE_LANES == 1 || count < FEWEST_IN_LANES) {
        for (size_t i = 0; i < count; i++) {
            TARGET(curve25519_dirty_point)(&r[i], sk[i]);
        }
        return;
    }
    odd_digits digits[RESIDUE_LANES];
    TARGET(comb_terms) next;
    for (size_t i = 0; i < count; i++) {
        TARGET(edwards_comb_digits)(digits[i], sk[i]);
    }
    TARGET(start_sums)(r, &next, count);
    for (size_t row = 0; row < COMB_ROWS; row++) {
        for (size_t i = 0; i < count; i++) {
            TARGET(look_up_term)(&next, i, digits[i], row);
        }
        TARGET(add_terms)(r, &next, count);
    }
}
