#include "scan.h"

void TARGET(edwards_scan_entries)(edwards_entry r[], const edwards_entry table[], uint64_t index) {
    scan(*r, (const uint8_t *)table, sizeof *table, 16, index);
}

void TARGET(edwards_scan_extended)(edwards_extended r[], const edwards_extended table[],
                                   uint64_t index) {
    scan(*r, (const uint8_t *)table, sizeof *table, 8, index);
}
