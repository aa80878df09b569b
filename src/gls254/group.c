/* The group law and scalar multiplication. The formulas are complete: nothing is a special case. */
#include <string.h>

#include "gls254_constants.h"
#include "internal.h"
#include "scalar.h"

/* Windows whose sums are computed together, so that a wide target can give each a lane. */
enum { GROUP = 4, Z_OFFSET = 64, T_OFFSET = 96 };

_Static_assert(VARIABLE_WINDOWS % GROUP == 0 && VARIABLE_WIDTH == 4, "as gls254_window needs");

static void retract(uint8_t out[64], const gls254_extended p) {
    gf254 inverse;
    /* The batch kernel's code and tables are in the cache already. */
    TARGET(gf254_inv_batch)(&inverse, (const gf254 *)(p + T_OFFSET), 1);
    TARGET(gls254_retract)(out, p, inverse);
}

void TARGET(add)(uint8_t out[64], const uint8_t p[64], const uint8_t q[64]) {
    gls254_extended terms[2];
    gls254_extended sum;
    TARGET(gls254_extend)(terms[0], p);
    TARGET(gls254_extend)(terms[1], q);
    TARGET(gls254_add_extended)(&sum, terms, terms + 1, 1);
    retract(out, sum);
}

/* table[i] = (i + 1)*P. Each step adds the largest multiple so far to all of them. */
static void make_table(gls254_entry table[VARIABLE_ENTRIES], const uint8_t point[64]) {
    gls254_extended multiples[VARIABLE_ENTRIES];
    gls254_extended largest[VARIABLE_ENTRIES / 2];
    gf254 z[VARIABLE_ENTRIES];
    gf254 z_inverses[VARIABLE_ENTRIES];

    TARGET(gls254_extend)(multiples[0], point);
    for (size_t known = 1; known < VARIABLE_ENTRIES; known *= 2) {
        for (size_t i = 0; i < known; i++) {
            memcpy(largest[i], multiples[known - 1], sizeof *largest);
        }
        TARGET(gls254_add_extended)(multiples + known, multiples, largest, known);
    }
    for (size_t i = 0; i < VARIABLE_ENTRIES; i++) {
        memcpy(z[i], multiples[i] + Z_OFFSET, sizeof *z);
    }
    TARGET(gf254_inv_batch)(z_inverses, z, VARIABLE_ENTRIES);
    TARGET(gls254_normalize)(table, multiples, z_inverses, VARIABLE_ENTRIES);
}

void TARGET(mul)(uint8_t out[64], const uint8_t scalar[32], const uint8_t point[64]) {
    _Alignas(64) gls254_entry table[VARIABLE_ENTRIES];
    _Alignas(64) gls254_pair pairs[GROUP];
    _Alignas(64) gls254_extended sums[GROUP];
    _Alignas(64) gls254_extended total;
    scalar_digits digits;

    TARGET(scalar_recode)(&digits, scalar, VARIABLE_WIDTH, VARIABLE_WINDOWS);
    make_table(table, point);
    for (size_t left = VARIABLE_WINDOWS; left > 0; left -= GROUP) {
        for (size_t i = 0; i < GROUP; i++) {
            size_t window = left - 1 - i;
            TARGET(gls254_lookup)(pairs[i], table, (uint64_t)digits.first[window],
                                  (uint64_t)digits.second[window]);
        }
        TARGET(gls254_add_pair)(sums, pairs, GROUP);
        size_t first = left == VARIABLE_WINDOWS;
        if (first) {
            memcpy(total, sums[0], sizeof total);
        }
        for (size_t i = first; i < GROUP; i++) {
            TARGET(gls254_window)(total, total, sums[i]);
        }
    }
    retract(out, total);
}

static void base_sums(gls254_extended sums[], const scalar_digits *digits, size_t first,
                      size_t count) {
    _Alignas(64) gls254_pair pairs[GROUP];
    for (size_t i = 0; i < count; i++) {
        size_t window = first + i;
        TARGET(gls254_lookup_base)(pairs[i], gharial_gls254_base_table[window],
                                   (uint64_t)digits->first[window],
                                   (uint64_t)digits->second[window]);
    }
    TARGET(gls254_add_pair)(sums, pairs, count);
}

/* Every window has its own row of the table, so nothing is doubled. */
void TARGET(mul_base)(uint8_t *point, const uint8_t *scalar) {
    _Alignas(64) gls254_extended totals[GROUP];
    _Alignas(64) gls254_extended sums[GROUP];
    scalar_digits digits;

    TARGET(scalar_recode)(&digits, scalar, BASE_WIDTH, BASE_WINDOWS);
    base_sums(totals, &digits, 0, GROUP);
    for (size_t first = GROUP; first < BASE_WINDOWS; first += GROUP) {
        size_t count = BASE_WINDOWS - first < GROUP ? BASE_WINDOWS - first : GROUP;
        base_sums(sums, &digits, first, count);
        TARGET(gls254_add_extended)(totals, totals, sums, count);
    }
    for (size_t half = GROUP / 2; half > 0; half /= 2) {
        TARGET(gls254_add_extended)(totals, totals, totals + half, half);
    }
    retract(point, totals[0]);
}
