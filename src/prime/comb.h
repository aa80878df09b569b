/* Fixed-base multiplication without doublings, after a curve's constants.
 *
 * The low 4 bits of the key choose an entry of row 0, which holds their part of the result, the
 * torsion, and a bias. Each further 5 bits d stand for the odd digit 2d - 31, and their row holds
 * 1, 3, ..., 31 times half their weight. So no digit is 0, and none carries into the next.
 */
#ifndef GHARIAL_PRIME_COMB_H
#define GHARIAL_PRIME_COMB_H

#include "prime/digits.h"

typedef void add_entry_kernel(uint8_t *r, const uint8_t *p, const edwards_entry q,
                              uint64_t subtract);

/* Adds the product to r, which is a point in the form that add_entry takes. */
static inline void comb(uint8_t *r, const residue key,
                        const edwards_entry table[COMB_ROWS][COMB_ENTRIES],
                        add_entry_kernel *add_entry) {
    integer bits = integer_load(key);
    edwards_entry entry;
    TARGET(edwards_scan_entries)(&entry, table[0], bits.word[0] & (COMB_ENTRIES - 1));
    add_entry(r, r, entry, 0);
    for (unsigned row = 1; row < COMB_ROWS; row++) {
        odd_digit digit = odd_digit_at(&bits, COMB_WIDTH * row - 1, COMB_WIDTH);
        TARGET(edwards_scan_entries)(&entry, table[row], digit.index);
        add_entry(r, r, entry, digit.negative);
    }
}

#endif
