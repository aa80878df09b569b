/* The group law and scalar multiplication. The formulas are complete: nothing is a special case. */
#include <string.h>

#include "internal.h"
#include "scalar.h"

_Static_assert(VARIABLE_WIDTH == 4, "gls254_window doubles four times");
_Static_assert(VARIABLE_WINDOWS % BATCH == 0 && VARIABLE_ENTRIES == 2 * BATCH, "whole batches");

static void TARGET(retract)(uint8_t out[64], const gls254_extended p) {
    gf254 inverse;
    /* The batch kernel's code and tables are in the cache already. */
    TARGET(gf254_inv_batch)(&inverse, (const gf254 *)(p + T_OFFSET), 1);
    TARGET(gls254_retract)(out, p, inverse);
}

int BODY(gls254_add)(uint8_t out[64], const uint8_t p[64], const uint8_t q[64]) {
    int status = TARGET(point_check)(p, true);
    status = status ? status : TARGET(point_check)(q, true);
    if (status != GHARIAL_OK) {
        return status;
    }
    gls254_extended terms[2];
    TARGET(gls254_extend)(terms[0], p);
    TARGET(gls254_extend)(terms[1], q);
    TARGET(gls254_sum)(terms[0], terms[0], terms[1]);
    TARGET(retract)(out, terms[0]);
    return GHARIAL_OK;
}

/* table[i] = (i + 1)*P. */
static void TARGET(make_table)(gls254_entry table[VARIABLE_ENTRIES], const uint8_t point[64]) {
    gls254_extended low[BATCH];
    gls254_extended high[BATCH];
    gf254 products[BATCH];
    gf254 inverses[BATCH];

    TARGET(gls254_extend)(low[0], point);
    for (size_t i = 1; i < BATCH; i++) {
        TARGET(gls254_sum)(low[i], low[i / 2], low[(i - 1) / 2]);
    }
    for (size_t i = 0; i < BATCH; i++) {
        memcpy(high[i], low[BATCH - 1], sizeof *high);
    }
    TARGET(gls254_add_extended)(high, high, low, BATCH);
    TARGET(gls254_z_product)(products, low, high, BATCH);
    TARGET(gf254_inv_batch)(inverses, products, BATCH);
    TARGET(gls254_normalize)(table, low, high, inverses, BATCH);
    TARGET(gls254_normalize)(table + BATCH, high, low, inverses, BATCH);
}

void TARGET(point_mul)(uint8_t out[64], const uint8_t scalar[32], const uint8_t point[64]) {
    _Alignas(64) gls254_entry table[VARIABLE_ENTRIES];
    _Alignas(64) gls254_pair pairs[BATCH];
    _Alignas(64) gls254_extended sums[BATCH];
    _Alignas(64) gls254_extended total;
    integer halves[2];

    TARGET(scalar_split)(halves, scalar, &(const integer){VARIABLE_BIAS});
    TARGET(make_table)(table, point);
    for (size_t left = VARIABLE_WINDOWS; left > 0; left -= BATCH) {
        for (size_t i = 0; i < BATCH; i++) {
            size_t window = left - 1 - i;
            TARGET(gls254_lookup)(pairs[i], table, digit_of(&halves[0], VARIABLE_WIDTH, window),
                                  digit_of(&halves[1], VARIABLE_WIDTH, window));
        }
        TARGET(gls254_add_pair)(sums, pairs, BATCH);
        size_t first = left == VARIABLE_WINDOWS;
        if (first) {
            memcpy(total, sums[0], sizeof total);
        }
        for (size_t i = first; i < BATCH; i++) {
            TARGET(gls254_window)(total, total, sums[i]);
        }
    }
    TARGET(retract)(out, total);
}

int BODY(gls254_mul)(uint8_t out[64], const uint8_t scalar[32], const uint8_t point[64]) {
    int status = TARGET(point_check)(point, true);
    if (status == GHARIAL_OK) {
        TARGET(point_mul)(out, scalar, point);
    }
    return status;
}

/* A row of the table serves two digits of each half. The upper one lacks its weight until the
 * fold. Two rows at a time fill a batch. */
void BODY(gls254_mul_base)(uint8_t point[64], const uint8_t scalar[32]) {
    _Alignas(64) gls254_pair pairs[BATCH];
    _Alignas(64) gls254_extended totals[BATCH];
    _Alignas(64) gls254_extended sums[BATCH];
    integer halves[2];

    TARGET(scalar_split)(halves, scalar, &(const integer){BASE_BIAS});
    for (size_t row = 0; row < BASE_ROWS; row += 2) {
        size_t count = row + 1 < BASE_ROWS ? 4 : 2;
        for (size_t i = 0; i < count; i += 2) {
            TARGET(look_up_base)(pairs + i, halves, row + i / 2);
        }
        TARGET(gls254_add_pair)(row ? sums : totals, pairs, count);
        if (row) {
            TARGET(gls254_add_extended)(totals, totals, sums, count);
        }
    }
    TARGET(gls254_add_extended)(totals, totals, totals + 2, 2);
    TARGET(gls254_fold)(totals[0], (const uint8_t *)totals);
    TARGET(retract)(point, totals[0]);
}
