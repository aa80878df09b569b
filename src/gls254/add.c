/* The group law. Its formulas are complete: nothing is a special case. */
#include "internal.h"

int BODY(gls254_add)(uint8_t out[64], const uint8_t p[64], const uint8_t q[64]) {
    int status = TARGET(point_check)(p, true);
    status = status ? status : TARGET(point_check)(q, true);
    if (status != GHARIAL_OK) {
        return status;
    }
    gls254_extended terms[2];
    TARGET(gls254_extend)(terms[0], p);
    TARGET(gls254_extend)(terms[1], q);
    TARGET(gls254_sum)(terms[0], terms[0], terms[1]);
    TARGET(retract)(out, terms[0]);
    return GHARIAL_OK;
}
