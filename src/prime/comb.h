/* Fixed-base multiplication without doublings, after a curve's constants.
 *
 * The low 4 bits of the key choose an entry of row 0, which holds their part of the result, the
 * torsion, and a bias. Each further 5 bits d stand for the odd digit 2d - 31, and their row holds
 * 1, 3, ..., 31 times half their weight. So no digit is 0, and none carries into the next.
 */
#include "base/own_frame.h"
#include "prime/digits.h"
#include "prime/element.h"

#ifndef GHARIAL_PRIME_COMB_H
#define GHARIAL_PRIME_COMB_H

typedef void add_entry_kernel(uint8_t *r, const uint8_t *p, const edwards_entry q,
                              uint64_t subtract);

#endif

#ifndef GHARIAL_PRIME_COMB_FOR_TARGET
#define GHARIAL_PRIME_COMB_FOR_TARGET

/* Reads the whole row, and returns whether the entry is to be subtracted. */
static inline uint64_t TARGET(comb_entry)(edwards_entry *entry, const integer *key,
                                          const edwards_entry table[COMB_ROWS][COMB_ENTRIES],
                                          size_t row) {
    odd_digit digit = row ? odd_digit_at(key, COMB_WIDTH * (unsigned)row - 1, COMB_WIDTH)
                          : (odd_digit){key->word[0] & (COMB_ENTRIES - 1), 0};
    TARGET(edwards_scan_entries)(entry, table[row], digit.index);
    return digit.negative;
}

/* Adds the product to r, which is a point in the form that add_entry takes. */
SPECIALISED void TARGET(comb)(uint8_t *r, const residue key,
                              const edwards_entry table[COMB_ROWS][COMB_ENTRIES],
                              add_entry_kernel *add_entry) {
    integer bits = integer_load(key);
    for (size_t row = 0; row < COMB_ROWS; row++) {
        edwards_entry entry;
        uint64_t subtract = TARGET(comb_entry)(&entry, &bits, table, row);
        add_entry(r, r, entry, subtract);
    }
}

#endif
