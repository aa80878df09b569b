#include "gls254/scalar.h"
#include "many.h"

static void TARGET(retract_many)(gls254_point out[], const gls254_extended p[], size_t count) {
    gf254 inverses[MANY];
    TARGET(invert_many)(inverses, p[0] + T_OFFSET, sizeof *p, count);
    TARGET(gls254_retract_each)(out, p, inverses, count);
}

static void TARGET(make_tables)(table_space *w, const gls254_point points[], size_t count) {
    gls254_extended *rows = w->rows;
    TARGET(gls254_extend_each)(rows, points, count);
    for (size_t times = 2; times <= VARIABLE_ENTRIES; times++) {
        gls254_extended *row = rows + (times - 1) * count;
        if (times % 2) {
            TARGET(gls254_add_extended)(row, row - count, rows, count);
        } else {
            TARGET(gls254_double)(row, rows + (times / 2 - 1) * count, count);
        }
    }

    gls254_entry entries[VARIABLE_ENTRIES * TABLES_AT_ONCE];
    gf254 inverses[MOST_INVERSES];
    size_t half = VARIABLE_ENTRIES / 2 * count;
    gf254 *products = (gf254 *)entries;
    TARGET(gls254_z_product)(products, rows, rows + half, half);
    TARGET(gf254_inv_many)(inverses, products, half / 4);
    TARGET(gls254_normalize)(entries, rows, rows + half, inverses, half);
    TARGET(gls254_normalize)(entries + half, rows + half, rows, inverses, half);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < VARIABLE_ENTRIES; j++) {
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
            integer halves[2];
            TARGET(scalar_split)(halves, scalars + stride * (first + i),
                                 &(const integer){VARIABLE_BIAS});
            for (size_t word = 0; word < 4; word++) {
                store64(digits[i] + 8 * word, halves[word / 2].word[word % 2]);
            }
        }
        TARGET(make_tables)(&w, points + first, size);
        TARGET(gls254_walk)(products + first, w.tables, digits, size);
    }
    TARGET(retract_many)(points, products, count);
}

/* An item has two sums side by side, of its even windows and of its odd ones. */
void TARGET(mul_base_many)(gls254_point points[], const chunk scalars[], size_t count) {
    _Alignas(64) gls254_pair pairs[2 * TABLES_AT_ONCE];
    _Alignas(64) gls254_extended sums[2 * TABLES_AT_ONCE];
    _Alignas(64) gls254_extended totals[2 * TABLES_AT_ONCE];
    gls254_extended products[MANY];
    integer halves[TABLES_AT_ONCE][2];
    for (size_t first = 0; first < count; first += TABLES_AT_ONCE) {
        size_t size = smaller(count - first, TABLES_AT_ONCE);
        for (size_t i = 0; i < size; i++) {
            TARGET(scalar_split)(halves[i], scalars[first + i], &(const integer){BASE_BIAS});
        }
        for (size_t row = 0; row < BASE_ROWS; row++) {
            for (size_t i = 0; i < size; i++) {
                TARGET(look_up_base)(pairs + 2 * i, halves[i], row);
            }
            TARGET(gls254_add_pair)(row ? sums : totals, pairs, 2 * size);
            if (row) {
                TARGET(gls254_add_extended)(totals, totals, sums, 2 * size);
            }
        }
        TARGET(gls254_fold_each)(products + first, (const gls254_combs *)totals, size);
    }
    TARGET(retract_many)(points, products, count);
}
