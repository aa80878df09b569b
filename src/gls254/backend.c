#include "internal.h"

const gls254_backend TARGET(gls254_backend) = {
    .check = TARGET(point_check),
    .map = TARGET(map),
    .squared = &TARGET(squared),
    .squared_vartime = &TARGET(squared_vartime),
    .wipe_shallow = TARGET(wipe_1k),
    .wipe_encoder = TARGET(wipe_3k),
};
