#include "base/bytes.h"
#include "base/secret.h"
#include "internal.h"

int TARGET(point_check_given)(const uint8_t point[64], const gf254 difference,
                              bool identity_allowed) {
    uint64_t canonical = word_is_zero(spare_bits_of(point) | spare_bits_of(point + 32));
    int of_identity = identity_allowed ? GHARIAL_OK : GHARIAL_ERROR_IDENTITY;

    /* Each test overrides those above it. */
    int status = code_select(trace_of(point), GHARIAL_OK, GHARIAL_ERROR_NOT_IN_GROUP);
    status = code_select(all_zero(difference, sizeof(gf254)), status, GHARIAL_ERROR_NOT_ON_CURVE);
    status = code_select(all_zero(point, sizeof(gls254_point)), of_identity, status);
    status = code_select(canonical, status, GHARIAL_ERROR_NOT_CANONICAL);
    DECLASSIFY(status, point_validity);
    return status;
}

int TARGET(point_check)(const uint8_t point[64], bool identity_allowed) {
    gf254 difference;
    TARGET(gls254_equation)(difference, point);
    return TARGET(point_check_given)(point, difference, identity_allowed);
}
