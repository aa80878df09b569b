/* Scalars: reduction modulo the order r, and splitting by the endomorphism. Constant-time. */
#include <stdbool.h>

#include "api/bodies.h"
#include "base/integer.h"
#include "gls254_constants.h"

#ifndef GHARIAL_GLS254_SCALAR_FOR_TARGET
#define GHARIAL_GLS254_SCALAR_FOR_TARGET

/* The scalar modulo r, in the digits that the kernels take. */
OWN_FRAME void TARGET(scalar_halves)(gls254_halves r, const uint8_t scalar[32]);
OWN_FRAME void TARGET(scalar_signs)(gls254_signs r, const uint8_t scalar[32]);

/* Returns whether the result is not 0, which is public. */
OWN_FRAME bool TARGET(scalar_draw)(uint8_t scalar[32], const uint8_t random[32]);

#endif
