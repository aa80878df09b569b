#include "many.h"

void TARGET(invert_many)(gf254 r[], const void *records, size_t record_bytes, size_t count) {
    _Alignas(64) gf254 values[MOST_INVERSES];
    if (count == 0) {
        return;
    }
    size_t fours = (count + 3) / 4;
    memset(values + 4 * (fours - 1), 0, 4 * sizeof *values);
    for (size_t i = 0; i < count; i++) {
        memcpy(values[i], (const uint8_t *)records + record_bytes * i, sizeof *values);
    }
    TARGET(gf254_inv_many)(r, values, fours);
}
