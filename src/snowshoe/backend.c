#include "internal.h"

const snowshoe_backend TARGET(snowshoe_backend) = {
    .mul_mod_q = TARGET(snowshoe_mul_mod_q),
    .mod_q = TARGET(snowshoe_mod_q),
    .neg = TARGET(snowshoe_neg),
    .valid = TARGET(snowshoe_valid),
    .mul_gen = TARGET(snowshoe_mul_gen),
    .mul = TARGET(snowshoe_mul),
    .simul_gen = TARGET(snowshoe_simul_gen_vartime),
    .simul = TARGET(snowshoe_simul),
    .elligator = TARGET(snowshoe_elligator),
    .elligator_encrypt = TARGET(snowshoe_elligator_encrypt),
    .elligator_secret = TARGET(snowshoe_elligator_secret),
    .wipe_scalars = TARGET(wipe_medium),
    .wipe_points = TARGET(wipe_deepest),
};
