#include "internal.h"

void TARGET(map)(uint8_t *point, const uint8_t *in) {
    gf254 c;
    gf254 c_inverse;
    TARGET(gls254_map_denominator)(&c, (const gls254_chunk *)in, 1);
    TARGET(gf254_inv)(c_inverse, c);
    TARGET(gls254_map)((gls254_point *)point, &c, &c_inverse, 1);
}
