/* Holds the kernels of b283.py to OpenSSL's points, the special cases included. */
#include <openssl/ec.h>
#include <openssl/obj_mac.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ELEMENT = 40, POINT = 2 * ELEMENT, POINTS = 40, DOUBLINGS = 3 };

/* As in mine/b283_add.h and mine/b283_double.h. */
void mine_b283_add(uint8_t r[POINT], const uint8_t p[POINT], const uint8_t q[POINT]);
void mine_b283_double(uint8_t r[POINT], const uint8_t p[POINT], size_t times);

static EC_GROUP *group;
static BN_CTX *context;

static void require(int holds, const char *otherwise) {
    if (!holds) {
        (void)fprintf(stderr, "FAILED: %s\n", otherwise);
        exit(EXIT_FAILURE);
    }
}

static void to_lambda(uint8_t out[POINT], const EC_POINT *point) {
    memset(out, 0, POINT);
    if (EC_POINT_is_at_infinity(group, point)) {
        return;
    }
    BIGNUM *x = BN_new();
    BIGNUM *y = BN_new();
    require(EC_POINT_get_affine_coordinates(group, point, x, y, context) &&
                BN_GF2m_mod_div(y, y, x, EC_GROUP_get0_field(group), context) &&
                BN_GF2m_add(y, y, x) && BN_bn2lebinpad(x, out, ELEMENT) > 0 &&
                BN_bn2lebinpad(y, out + ELEMENT, ELEMENT) > 0,
            "OpenSSL");
    BN_free(x);
    BN_free(y);
}

static void expect(const uint8_t ours[POINT], const EC_POINT *theirs, const char *what) {
    uint8_t wanted[POINT];
    to_lambda(wanted, theirs);
    require(memcmp(ours, wanted, POINT) == 0, what);
}

int main(void) {
    group = EC_GROUP_new_by_curve_name(NID_sect283r1);
    context = BN_CTX_new();
    require(group && context, "this OpenSSL has no B-283");

    /* The identity, and then some points, each followed by its negative. */
    EC_POINT *points[POINTS + 1] = {EC_POINT_new(group)};
    uint8_t ours[POINTS + 1][POINT] = {{0}};
    BIGNUM *scalar = BN_new();
    for (size_t i = 1; i <= POINTS; i++) {
        points[i] = EC_POINT_new(group);
        require(BN_set_word(scalar, 0x9e3779b9 * ((i + 1) / 2)) &&
                    EC_POINT_mul(group, points[i], scalar, NULL, NULL, context) &&
                    (i % 2 || EC_POINT_invert(group, points[i], context)),
                "OpenSSL");
        to_lambda(ours[i], points[i]);
    }

    EC_POINT *theirs = EC_POINT_new(group);
    uint8_t result[POINT];
    for (size_t i = 0; i <= POINTS; i++) {
        for (size_t j = 0; j <= POINTS; j++) {
            mine_b283_add(result, ours[i], ours[j]);
            require(EC_POINT_add(group, theirs, points[i], points[j], context), "OpenSSL");
            expect(result, theirs, "a sum");
        }
        require(EC_POINT_copy(theirs, points[i]), "OpenSSL");
        for (size_t times = 1; times <= DOUBLINGS; times++) {
            mine_b283_double(result, ours[i], times);
            require(EC_POINT_dbl(group, theirs, theirs, context), "OpenSSL");
            expect(result, theirs, "a doubling");
        }
    }
    printf("%d sums and %d doublings agree with OpenSSL\n", (POINTS + 1) * (POINTS + 1),
           (POINTS + 1) * DOUBLINGS);
    return 0;
}
