#undef FIELD
#define FIELD(name) TARGET(p127i_##name)
#include "gaussian.h"

#include "edwards.h"

static const integer R_U = {{2, 0, 1, 0}};

/* The exponent is 125 ones. */
void TARGET(p127_pow)(mersenne r, const mersenne a) {
    real x = {load64(a), load64(a + 8)};
    real power = x;
    for (unsigned ones = 1; ones < 125; ones++) {
        power = m_mul(m_mul(power, power), x);
    }
    store64(r, power.low);
    store64(r + 8, power.high);
}

void TARGET(snowshoe_double)(edwards_point r, const edwards_point p) {
    FIELD(edwards_double)(r, extend(p), r_sub((integer){{0}}, R_U));
}
