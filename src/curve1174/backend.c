#include "internal.h"

const curve1174_backend TARGET(curve1174_backend) = {
    .string_to_point = TARGET(curve1174_string_to_point),
    .point_to_string = TARGET(curve1174_point_to_string),
    .public_key = TARGET(curve1174_public_key),
    .keypair = TARGET(curve1174_keypair),
    .dh = TARGET(curve1174_dh),
    .wipe_maps = TARGET(wipe_medium),
    .wipe_keys = TARGET(wipe_deep),
};
