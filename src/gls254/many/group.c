#include "many.h"

static void TARGET(retract_many)(gls254_point out[], const gls254_extended p[], size_t count) {
    gf254 inverses[MANY];
    TARGET(invert_many)(inverses, p[0] + T_OFFSET, sizeof *p, count);
    TARGET(gls254_retract_each)(out, p, inverses, count);
}

static void TARGET(make_tables)(table_space *w, const gls254_point points[], size_t count) {
    gls254_extended *rows = w->rows;
    TARGET(gls254_extend_each)(rows, points, count);
    for (size_t times = 2; times <= WINDOW_ENTRIES; times++) {
        gls254_extended *row = rows + (times - 1) * count;
        if (times % 2) {
            TARGET(gls254_add_extended)(row, row - count, rows, count);
        } else {
            TARGET(gls254_double)(row, rows + (times / 2 - 1) * count, count);
        }
    }

    gls254_entry entries[WINDOW_ENTRIES * TABLES_AT_ONCE];
    gf254 inverses[MOST_INVERSES];
    size_t half = WINDOW_ENTRIES / 2 * count;
    gf254 *products = (gf254 *)entries;
    TARGET(gls254_z_product)(products, rows, rows + half, half);
    TARGET(gf254_inv_many)(inverses, products, half / 4);
    TARGET(gls254_normalize)(entries, rows, rows + half, inverses, half);
    TARGET(gls254_normalize)(entries + half, rows + half, rows, inverses, half);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < WINDOW_ENTRIES; j++) {
            memcpy(w->tables[i] + sizeof *entries * j, entries[j * count + i], sizeof *entries);
        }
    }
}

void TARGET(mul_many)(gls254_point points[], const uint8_t *scalars, size_t stride, size_t count) {
    _Alignas(64) table_space w;
    gls254_extended products[MANY];
    gls254_halves digits[TABLES_AT_ONCE];
    for (size_t first = 0; first < count; first += TABLES_AT_ONCE) {
        size_t size = smaller(count - first, TABLES_AT_ONCE);
        for (size_t i = 0; i < size; i++) {
            TARGET(gls254_scalar_halves)(&digits[i], scalars + stride * (first + i));
        }
        TARGET(make_tables)(&w, points + first, size);
        TARGET(gls254_walk)(products + first, w.tables, digits, size);
    }
    TARGET(retract_many)(points, products, count);
}

/* The columns of an item fill the lanes, but only the items can fill those of the fold. */
void TARGET(mul_base_many)(gls254_point points[], const chunk scalars[], size_t count) {
    _Alignas(64) gls254_extended columns[COLUMNS][MANY];
    for (size_t i = 0; i < count; i++) {
        _Alignas(64) gls254_extended own[COLUMNS];
        TARGET(comb_columns)(own, scalars[i]);
        for (size_t j = 0; j < COLUMNS; j++) {
            memcpy(columns[j][i], own[j], sizeof *own);
        }
    }
    for (size_t j = COLUMNS - 1; j > 0; j--) {
        TARGET(gls254_fold_each)(columns[j - 1], columns[j], columns[j - 1], count);
    }
    TARGET(retract_many)(points, columns[0], count);
}
