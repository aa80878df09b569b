#include "internal.h"

const gls254_backend TARGET(gls254_backend) = {
    .squared = &TARGET(squared),
    .squared_vartime = &TARGET(squared_vartime),
    .swift = &TARGET(swift),
    .compact = &TARGET(compact),
    .check = TARGET(point_check),
    .map = TARGET(gls254_map_chunk),
    .mul_base = TARGET(mul_base),
    .add = TARGET(add),
    .mul = TARGET(mul),
    .keypair = TARGET(keypair),
    .dh = TARGET(dh),
    .encaps = TARGET(encaps),
    .decaps = TARGET(decaps),
    .wipe_decoder = TARGET(wipe_shallow),
    .wipe_encoder = TARGET(wipe_medium),
    .wipe_keys = TARGET(wipe_deep),
};
