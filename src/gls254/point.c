#include "base/secret.h"
#include "internal.h"

int TARGET(point_check_given)(const uint8_t point[64], const gf254 difference,
                              bool identity_allowed) {
    static const int statuses[] = {GHARIAL_OK, GHARIAL_ERROR_NOT_CANONICAL, GHARIAL_ERROR_IDENTITY,
                                   GHARIAL_ERROR_NOT_ON_CURVE, GHARIAL_ERROR_NOT_IN_GROUP};
    verdict fault;
    TARGET(gls254_point_fault)(fault, point, point + 32, difference, identity_allowed);
    DECLASSIFY(fault, point_validity);
    return statuses[fault[0]];
}

int TARGET(point_check)(const uint8_t point[64], bool identity_allowed) {
    gf254 difference;
    TARGET(gls254_equation)(difference, point);
    return TARGET(point_check_given)(point, difference, identity_allowed);
}
