/* decaps hashes pk as it is stored, so a pk with the wrong sign or torsion gives wrong secrets even
 * where dh would not notice. Whole points are compared, wherever sk determines them. */
#include "key_pair.h"

#include "../src/base/libc.h"
#include "../src/base/secret.h"
#include "gharial.h"

typedef void point_function(uint8_t *point, const uint8_t *from);
typedef int dh_function(uint8_t *shared, const uint8_t *pk, const uint8_t *sk);

static unsigned same_bytes(const uint8_t *a, const uint8_t *b, size_t length) {
    unsigned difference = 0;
    for (size_t i = 0; i < length; i++) {
        difference |= (unsigned)(a[i] ^ b[i]);
    }
    return difference == 0;
}

static unsigned same_point(point_function *decode, point_function *public_point, const uint8_t *pk,
                           const uint8_t sk[32]) {
    uint8_t from_public[64] = {0};
    uint8_t from_secret[64] = {0};
    decode(from_public, pk);
    public_point(from_secret, sk);
    unsigned same = same_bytes(from_public, from_secret, sizeof from_public);
    erase(from_public, sizeof from_public);
    erase(from_secret, sizeof from_secret);
    return same;
}

/* A secret of zero has a public point too, but nobody can share a secret with it. */
static unsigned can_agree(dh_function *dh, const uint8_t *pk, const uint8_t sk[32]) {
    uint8_t shared[64];
    int status = dh(shared, pk, sk);
    erase(shared, sizeof shared);
    return status == GHARIAL_OK;
}

/* X25519 ignores the sign and the torsion of a point, and nothing else. */
static unsigned same_x25519_key(dh_function *dh, const uint8_t *pk, const uint8_t sk[32]) {
    uint8_t from_public[32];
    uint8_t from_secret[32];
    unsigned agrees = dh(from_public, pk, sk) == GHARIAL_OK;
    gharial_curve25519_public_key(from_secret, sk);
    gharial_curve25519_x25519(from_secret, sk, from_secret);
    agrees &= same_bytes(from_public, from_secret, sizeof from_public);
    erase(from_public, sizeof from_public);
    erase(from_secret, sizeof from_secret);
    return agrees;
}

bool key_pair_matches(const char *scheme, const uint8_t *pk, const uint8_t sk[32]) {
    static const struct {
        const char *scheme;
        point_function *decode, *public_point;
        dh_function *dh;
    } exact[] = {
        {"squared", gharial_gls254_squared_decode, gharial_gls254_mul_base,
         gharial_gls254_squared_dh},
        {"swift", gharial_gls254_swift_decode, gharial_gls254_mul_base, gharial_gls254_swift_dh},
        {"compact", gharial_gls254_compact_decode, gharial_gls254_mul_base,
         gharial_gls254_compact_dh},
        {"curve1174", gharial_curve1174_string_to_point, gharial_curve1174_public_key,
         gharial_curve1174_dh},
    };
    for (size_t i = 0; i < sizeof exact / sizeof *exact; i++) {
        if (strcmp(scheme, exact[i].scheme) == 0) {
            unsigned same = same_point(exact[i].decode, exact[i].public_point, pk, sk);
            return same & can_agree(exact[i].dh, pk, sk);
        }
    }
    /* Here sk does not determine the torsion: hide draws it, and other libraries have own rules. */
    if (strcmp(scheme, "curve25519") == 0) {
        return same_x25519_key(gharial_curve25519_dh, pk, sk);
    }
    return strcmp(scheme, "curve25519-squared") == 0 &&
           same_x25519_key(gharial_curve25519_squared_dh, pk, sk);
}
