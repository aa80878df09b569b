#include "schemes.h"

#include <string.h>

#include "gharial.h"

#define KEY_FUNCTIONS(S)                                                                           \
    .keypair = gharial_##S##_keypair, .dh = gharial_##S##_dh, .encaps = gharial_##S##_encaps,      \
    .decaps = gharial_##S##_decaps

#define KEY_BATCHES(S)                                                                             \
    .dh_many = gharial_##S##_dh_many, .encaps_many = gharial_##S##_encaps_many,                    \
    .decaps_many = gharial_##S##_decaps_many

#define GLS254(S, N)                                                                               \
    .name = #S, .string_bytes = (N), .point_bytes = 64, .shared_bytes = 32,                        \
    KEY_FUNCTIONS(gls254_##S), .decode = gharial_gls254_##S##_decode, KEY_BATCHES(gls254_##S),     \
    .observer = &observe_##S

static const char NO_SHORT_STRING[] =
    "many have no string that short; keygen and encaps draw points that do, and squared and swift "
    "take any";
static const char STAYS_RECOGNISABLE[] =
    "the string of an ordinary public key can be told from random bytes; draw a hidden key with "
    "keygen, or give an X25519 key to hide (preimage is the bare inverse map)";
static const char NOT_FOR_X25519[] =
    "encode takes Edwards points, and misreads an X25519 key even where it succeeds; give that to "
    "hide";

static const scheme schemes[] = {
    {GLS254(squared, 64), .encode = gharial_gls254_squared_encode,
     .encode_many = gharial_gls254_squared_encode_many,
     .decode_many = gharial_gls254_squared_decode_many},
    {GLS254(swift, 64), .encode = gharial_gls254_swift_encode,
     .encode_many = gharial_gls254_swift_encode_many,
     .decode_many = gharial_gls254_swift_decode_many},
    {GLS254(compact, 32), .encode_advice = NO_SHORT_STRING},
    {.name = "curve25519",
     .string_bytes = 32,
     .point_bytes = 32,
     .shared_bytes = 32,
     .encode_advice = STAYS_RECOGNISABLE,
     .preimage = preimage_on_curve25519,
     .reveal = gharial_curve25519_reveal,
     .decode = gharial_curve25519_map,
     KEY_FUNCTIONS(curve25519),
     KEY_BATCHES(curve25519),
     .observer = &observe_curve25519},
    {.name = "curve25519-squared",
     .string_bytes = 64,
     .point_bytes = 32,
     .shared_bytes = 32,
     .encode = gharial_curve25519_squared_encode,
     .encode_advice = NOT_FOR_X25519,
     .hide = gharial_curve25519_squared_hide,
     .reveal = gharial_curve25519_squared_reveal,
     .decode = gharial_curve25519_squared_decode,
     KEY_FUNCTIONS(curve25519_squared),
     .observer = &observe_curve25519_squared},
    {.name = "curve1174",
     .string_bytes = 32,
     .point_bytes = 64,
     .shared_bytes = 64,
     .encode_advice = STAYS_RECOGNISABLE,
     .preimage = preimage_on_curve1174,
     .decode = gharial_curve1174_string_to_point,
     KEY_FUNCTIONS(curve1174),
     .observer = &observe_curve1174},
};

const scheme *scheme_named(const char *name) {
    for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++) {
        if (strcmp(schemes[i].name, name) == 0) {
            return &schemes[i];
        }
    }
    return NULL;
}

const scheme *default_scheme(void) { return &schemes[0]; }
