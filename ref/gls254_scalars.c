/* The scalars of GLS254, and what can be wrong with a point. */
#include "kernels.h"
#include "ref_tables.h"
#include "split.h"

static const lattice GLS254_BASIS = LATTICE_OF(GLS254);

/* r is just above 2^253, so the top three bits are the quotient, or one too many. */
void TARGET(gls254_scalar_reduce)(integer_bytes r, const integer_bytes k) {
    const integer order = {GLS254_GROUP_ORDER};
    integer x = integer_load(k);
    x = minus_product(x, (integer){{x.word[3] >> 61}}, order);
    integer_store(r, plus_product(x, if_odd(x.word[3] >> 63), order));
}

void TARGET(gls254_scalar_halves)(gls254_halves r[], const integer_bytes k) {
    const uint64_t eights = UINT64_MAX / 15 * 8;
    integer h[2];
    split(h, integer_load(k), (integer){{eights, eights}}, &GLS254_BASIS);
    integer_store(*r, (integer){{h[0].word[0], h[0].word[1], h[1].word[0], h[1].word[1]}});
}

/* A = k0 - k1 and B = k0 + k1. If they are even, taking (e, f) from the halves makes them odd. */
void TARGET(gls254_scalar_signs)(gls254_signs r[], const integer_bytes k) {
    const integer one = {{1}};
    integer h[2];
    split(h, integer_load(k), (integer){{0}}, &GLS254_BASIS);
    const integer is_even = if_odd(~(h[0].word[0] ^ h[1].word[0]));
    h[0] = minus_product(h[0], is_even, GLS254_BASIS.e);
    h[1] = minus_product(h[1], is_even, GLS254_BASIS.f);
    h[0].word[2] += 1;
    store_halved(*r, minus_product(h[0], one, h[1]), plus_product(h[0], one, h[1]));
}

static uint64_t has_no_bit(integer a) {
    return word_is_zero(a.word[0] | a.word[1] | a.word[2] | a.word[3]);
}

static uint64_t fault_if(uint64_t condition, uint64_t fault, uint64_t otherwise) {
    return otherwise ^ (mask_of(condition) & (otherwise ^ fault));
}

/* Each test overrides those before it. */
void TARGET(gls254_point_fault)(verdict r, const integer_bytes x, const integer_bytes lam,
                                const integer_bytes equation, uint64_t may_be_zero) {
    integer a = integer_load(x);
    integer b = integer_load(lam);
    uint64_t fault = fault_if(~a.word[2], 4, 0);
    fault = fault_if(~has_no_bit(integer_load(equation)), 3, fault);
    fault = fault_if(has_no_bit(a) & has_no_bit(b), fault_if(may_be_zero, 0, 2), fault);
    store64(r, fault_if((a.word[1] | a.word[3] | b.word[1] | b.word[3]) >> 63, 1, fault));
}
