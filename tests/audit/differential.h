/* A fuzzer defines `run`, which is compiled for each target. */
#ifndef GHARIAL_AUDIT_DIFFERENTIAL_H
#define GHARIAL_AUDIT_DIFFERENTIAL_H

#include <stdint.h>

typedef struct {
    uint8_t operation, variant, a[64], b[64];
} input;

typedef int run_function(uint8_t out[128], const input *in);

#endif
