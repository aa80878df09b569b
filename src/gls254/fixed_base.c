/* A multiple of the generator, by a comb. */
#include "base/bytes.h"
#include "gls254_constants.h"
#include "internal.h"

void TARGET(comb_columns)(gls254_extended columns[COLUMNS], const uint8_t scalar[32]) {
    gls254_signs signs;
    TARGET(gls254_scalar_signs)(&signs, scalar);
#if GLS254_LANES == COLUMNS
    TARGET(gls254_comb)(columns, signs);
#else
    /* Two entries add up in 5 products, where a sum and an entry would take 7. */
    for (size_t row = 0; row < BASE_ROWS; row += 2) {
        _Alignas(64) gls254_entry entries[2][COLUMNS];
        _Alignas(64) gls254_extended sums[COLUMNS];
        uint32_t a = load32(signs + 2 * row);
        uint32_t b = load32(signs + 16 + 2 * row);
        TARGET(gls254_lookup_comb)(entries[0], gharial_gls254_base_table[row], a, b);
        TARGET(gls254_lookup_comb)(entries[1], gharial_gls254_base_table[row + 1], a >> 16,
                                   b >> 16);
        TARGET(gls254_add_entries)(row ? sums : columns, entries[0], entries[1], COLUMNS);
        if (row) {
            TARGET(gls254_add_extended)(columns, columns, sums, COLUMNS);
        }
    }
#endif
}

void BODY(gls254_mul_base)(uint8_t point[64], const uint8_t scalar[32]) {
    _Alignas(64) gls254_extended columns[COLUMNS];
    TARGET(comb_columns)(columns, scalar);
    for (size_t j = COLUMNS - 1; j > 0; j--) {
        TARGET(gls254_fold)(columns[j - 1], columns[j], columns[j - 1]);
    }
    TARGET(retract)(point, columns[0]);
}
