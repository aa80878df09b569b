/* Fixed-base multiplication without doublings, after a curve's constants.
 *
 * The low 4 bits of the key choose an entry of row 0, which holds their part of the result, the
 * torsion, and a bias. Each further 5 bits d stand for the odd digit 2d - 31, and their row holds
 * 1, 3, ..., 31 times half their weight.
 */
#include "base/own_frame.h"
#include "prime/element.h"

#ifndef GHARIAL_PRIME_COMB_H
#define GHARIAL_PRIME_COMB_H

typedef void add_entry_kernel(uint8_t *r, const uint8_t *p, const edwards_entry q,
                              uint64_t subtract);

#endif

#ifndef GHARIAL_PRIME_COMB_FOR_TARGET
#define GHARIAL_PRIME_COMB_FOR_TARGET

/* Adds the product to r, which is a point in the form that add_entry takes. */
SPECIALISED void TARGET(comb)(uint8_t *r, const residue key,
                              const edwards_entry table[COMB_ROWS][COMB_ENTRIES],
                              add_entry_kernel *add_entry) {
    odd_digits digits;
    TARGET(edwards_comb_digits)(digits, key);
    for (size_t row = 0; row < COMB_ROWS; row++) {
        edwards_entry entry;
        TARGET(edwards_scan_entries)(&entry, table[row], index_of(digits[row]));
        add_entry(r, r, entry, digits[row]);
    }
}

#endif
