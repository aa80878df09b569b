#include "schemes.h"

#include <string.h>

#include "gharial.h"

static const scheme schemes[] = {
    {"squared", 64, gharial_gls254_squared_encode, gharial_gls254_squared_decode},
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
