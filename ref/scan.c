#include "bytes.h"
#include "kernels.h"

static inline void scan(uint8_t *r, const uint8_t *table, size_t size, size_t entries,
                        uint64_t index) {
    uint64_t found[sizeof(gaussian_lanes) / 8] = {0};
    for (size_t i = 0; i < entries; i++) {
        uint64_t mask = mask_of(word_is_zero(index ^ i));
        for (size_t j = 0; j < size / 8; j++) {
            found[j] |= mask & load64(table + size * i + 8 * j);
        }
    }
    for (size_t j = 0; j < size / 8; j++) {
        store64(r + 8 * j, found[j]);
    }
}

void TARGET(edwards_scan_entries)(edwards_entry r[], const edwards_entry table[], uint64_t index) {
    scan(*r, (const uint8_t *)table, sizeof *table, 16, index);
}

void TARGET(edwards_scan_extended)(edwards_extended r[], const edwards_extended table[],
                                   uint64_t index) {
    scan(*r, (const uint8_t *)table, sizeof *table, 8, index);
}

void TARGET(snowshoe_lanes_scan)(gaussian_lanes r[], const gaussian_lanes table[], uint64_t index) {
    scan(*r, (const uint8_t *)table, sizeof *table, 8, index);
}
