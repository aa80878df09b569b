#include "internal.h"

const curve25519_backend TARGET(curve25519_backend) = {
    .map = TARGET(curve25519_map),
    .rev = TARGET(curve25519_rev),
    .dirty_fast = TARGET(curve25519_dirty_fast),
    .x25519 = TARGET(curve25519_x25519),
    .keypair = TARGET(curve25519_keypair),
    .dh = TARGET(curve25519_dh),
    .squared_encode = TARGET(curve25519_squared_encode),
    .squared_decode = TARGET(curve25519_squared_decode),
    .squared_keypair = TARGET(curve25519_squared_keypair),
    .squared_dh = TARGET(curve25519_squared_dh),
    .wipe_maps = TARGET(wipe_medium),
    .wipe_keys = TARGET(wipe_deep),
};
