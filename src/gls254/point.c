#include "bytes.h"
#include "internal.h"
#include "secret.h"

static uint64_t is_zero(const uint8_t *bytes, size_t length) {
    uint64_t any = 0;
    for (size_t i = 0; i < length; i += 8) {
        any |= load64(bytes + i);
    }
    return word_is_zero(any);
}

static int unless(uint64_t bit, int status, int otherwise) {
    return status ^ (int)(mask_of(bit) & (unsigned)(status ^ otherwise));
}

int TARGET(point_check)(const gls254_point point) {
    gf254 residue;
    TARGET(gls254_residue)(residue, point);
    uint64_t canonical = word_is_zero(spare_bits_of(point) | spare_bits_of(point + 32));

    int status = unless(trace_of(point), GHARIAL_ERROR_NOT_IN_GROUP, GHARIAL_OK);
    status = unless(is_zero(residue, sizeof residue), GHARIAL_ERROR_NOT_ON_CURVE, status);
    status = unless(is_zero(point, sizeof(gls254_point)) ^ 1, GHARIAL_ERROR_IDENTITY, status);
    status = unless(canonical, GHARIAL_ERROR_NOT_CANONICAL, status);
    DECLASSIFY(status, point_validity);
    return status;
}
