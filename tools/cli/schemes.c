#include "schemes.h"

#include <string.h>

#include "gharial.h"

#define FUNCTIONS(S)                                                                               \
    gharial_gls254_##S##_decode, gharial_gls254_##S##_keypair, gharial_gls254_##S##_dh,            \
        gharial_gls254_##S##_encaps, gharial_gls254_##S##_decaps

static const scheme schemes[] = {
    {"squared", 64, gharial_gls254_squared_encode, FUNCTIONS(squared)},
    {"swift", 64, gharial_gls254_swift_encode, FUNCTIONS(swift)},
    {"compact", 32, NULL, FUNCTIONS(compact)},
};

const scheme *scheme_named(const char *name, size_t length) {
    for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++) {
        if (strlen(schemes[i].name) == length && memcmp(schemes[i].name, name, length) == 0) {
            return &schemes[i];
        }
    }
    return NULL;
}

const scheme *default_scheme(void) { return &schemes[0]; }
