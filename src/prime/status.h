/* Secret conditions become return codes here, and so become public. */
#ifndef GHARIAL_PRIME_STATUS_H
#define GHARIAL_PRIME_STATUS_H

#include "base/secret.h"
#include "gharial.h"

/* Of a point that is not canonical, nothing more is told. */
static inline int point_status(uint64_t canonical, uint64_t on_curve) {
    uint64_t passed = canonical + (canonical & on_curve);
    DECLASSIFY(passed, point_status);
    return passed == 2 ? GHARIAL_OK
           : passed    ? GHARIAL_ERROR_NOT_ON_CURVE
                       : GHARIAL_ERROR_NOT_CANONICAL;
}

static inline int group_status(uint64_t in_group) {
    DECLASSIFY(in_group, point_is_in_group);
    return in_group ? GHARIAL_OK : GHARIAL_ERROR_NOT_IN_GROUP;
}

static inline int image_status(uint64_t in_image) {
    DECLASSIFY(in_image, point_is_in_image);
    return in_image ? GHARIAL_OK : GHARIAL_ERROR_NOT_IN_IMAGE;
}

#endif
