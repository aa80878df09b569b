/* A multiple of any point. With lanes to spare it goes by buckets, and otherwise by windows. */
#include "base/libc.h"
#include "internal.h"

#if GLS254_LANES > 1

static void TARGET(multiply)(gls254_extended r, const uint8_t scalar[32], const uint8_t point[64]) {
    _Alignas(64) gls254_extended terms[6];
    gls254_signs signs;
    TARGET(gls254_scalar_signs)(&signs, scalar);
    TARGET(gls254_buckets)(terms, point, signs);
    TARGET(gls254_add_extended)(terms, terms, terms + 3, 3);
    TARGET(gls254_add_extended)(terms, terms, terms + 2, 2);
    TARGET(gls254_fold)(r, terms[1], terms[0]);
}

#else

_Static_assert(WINDOW_ENTRIES == 2 * BATCH, "a table is two batches");

/* table[i] = (i + 1)*P. */
static void TARGET(make_table)(gls254_entry table[WINDOW_ENTRIES], const uint8_t point[64]) {
    gls254_extended low[BATCH];
    gls254_extended high[BATCH];
    gf254 products[BATCH];
    gf254 inverses[BATCH];

    TARGET(gls254_extend)(low[0], point);
    for (size_t i = 1; i < BATCH; i++) {
        TARGET(gls254_add_extended)(low + i, low + i / 2, low + (i - 1) / 2, 1);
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

static void TARGET(multiply)(gls254_extended r, const uint8_t scalar[32], const uint8_t point[64]) {
    _Alignas(64) gls254_entry table[WINDOW_ENTRIES];
    gls254_halves halves;
    TARGET(gls254_scalar_halves)(&halves, scalar);
    TARGET(make_table)(table, point);
    TARGET(gls254_walk)((gls254_extended *)r, (const gls254_multiples *)table, &halves, 1);
}

#endif

void TARGET(point_mul)(uint8_t out[64], const uint8_t scalar[32], const uint8_t point[64]) {
    gls254_extended product;
    TARGET(multiply)(product, scalar, point);
    TARGET(retract)(out, product);
}

int BODY(gls254_mul)(uint8_t out[64], const uint8_t scalar[32], const uint8_t point[64]) {
    int status = TARGET(point_check)(point, true);
    if (status == GHARIAL_OK) {
        TARGET(point_mul)(out, scalar, point);
    }
    return status;
}
