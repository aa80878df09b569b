/* Comparisons of 32 bytes, in constant time. Each gives 1 or 0. */
#include "base/secret.h"
#include "gharial.h"
#include "kernels.h"

#ifndef GHARIAL_BASE_COMPARISON_H
#define GHARIAL_BASE_COMPARISON_H

static const uint8_t ZERO[32] = {0};

#endif

#ifndef GHARIAL_BASE_COMPARISON_FOR_TARGET
#define GHARIAL_BASE_COMPARISON_FOR_TARGET

static inline uint64_t TARGET(same_bytes)(const uint8_t a[32], const uint8_t b[32]) {
    verdict same;
    TARGET(integers_equal)(same, a, b);
    return same[0];
}

/* On every curve, the coordinate that is shared is all zeros for the identity, and only then. */
static inline int TARGET(shared_status)(const uint8_t x[32]) {
    uint64_t identity = TARGET(same_bytes)(x, ZERO);
    DECLASSIFY(identity, shared_point_is_identity);
    return identity ? GHARIAL_ERROR_NO_SHARED_SECRET : GHARIAL_OK;
}

#endif
