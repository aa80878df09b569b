/* The field of an Edwards curve, for code that is not worth a kernel. Each curve includes this
 * once, after it has defined FIELD(name) as the symbol of a kernel. */
#include "base/comparison.h"
#include "prime/element.h"

/* These are the kernels. */
#define add(...) FIELD(add)(__VA_ARGS__)
#define sub(...) FIELD(sub)(__VA_ARGS__)
#define mul(...) FIELD(mul)(__VA_ARGS__)
#define sqr(...) FIELD(sqr)(__VA_ARGS__)
#define reduce(...) FIELD(reduce)(__VA_ARGS__)

/* These follow below. */
#define negate_if(...) FIELD(negate_if)(__VA_ARGS__)
#define is_zero(...) FIELD(is_zero)(__VA_ARGS__)
#define equal(...) FIELD(equal)(__VA_ARGS__)
#define is_reduced(...) FIELD(is_reduced)(__VA_ARGS__)
#define write_product(...) FIELD(write_product)(__VA_ARGS__)
#define scale_to_affine(...) FIELD(scale_to_affine)(__VA_ARGS__)

static inline void negate_if(residue r, uint64_t condition) {
    residue negative;
    sub(negative, ZERO, r);
    choose(r, condition, negative, r);
}

static inline uint64_t is_zero(const residue a) {
    residue least;
    reduce(least, a);
    return TARGET(same_bytes)(least, ZERO);
}

static inline uint64_t equal(const residue a, const residue b) {
    residue difference;
    sub(difference, a, b);
    return is_zero(difference);
}

static inline uint64_t is_reduced(const residue a) {
    residue least;
    reduce(least, a);
    return TARGET(same_bytes)(least, a);
}

/* The product a*b, reduced. */
static inline void write_product(uint8_t out[32], const residue a, const residue b) {
    residue product;
    mul(product, a, b);
    reduce(out, product);
}

/* Writes x and then y, given 1/(f*g). */
static inline void scale_to_affine(uint8_t point[64], const fractions *p, const residue inverse) {
    residue numerator;
    mul(numerator, p->e, p->f);
    write_product(point, numerator, inverse);
    mul(numerator, p->h, p->g);
    write_product(point + 32, numerator, inverse);
}
