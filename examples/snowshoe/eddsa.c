/* EdDSA: a signature is R = 4r*G and s = a*t + r, where t is the hash of R, the key and the text.
 */
#include "common.h"

static void challenge(char t[32], const char r[64], const char public_key[64], const char *text) {
    char points[128], digest[64];
    memcpy(points, r, 64);
    memcpy(points + 64, public_key, 64);
    hash(digest, points, sizeof points, text, strlen(text));
    snowshoe_mod_q(digest, t);
}

static void sign(char signature[96], const key_pair *keys, const char prefix[32],
                 const char *text) {
    char digest[64], r[32], t[32];
    hash(digest, prefix, 32, text, strlen(text));
    snowshoe_mod_q(digest, r);
    require(snowshoe_mul_gen(r, signature, 1));
    challenge(t, signature, keys->point, text);
    snowshoe_mul_mod_q(keys->secret, t, r, signature + 64);
}

static const char *verify(const char signature[96], const char public_key[64], const char *text) {
    char t[32], negative[64], r[64];
    challenge(t, signature, public_key, text);
    snowshoe_neg(public_key, negative);
    int good =
        snowshoe_simul_gen(signature + 64, t, negative, r) == 0 && memcmp(r, signature, 64) == 0;
    return good ? "accepted" : "refused";
}

int main(void) {
    start();
    key_pair keys = make_keys();
    char prefix[32], signature[96];
    randombytes_buf(prefix, sizeof prefix); /* part of the secret key */
    sign(signature, &keys, prefix, "meet at noon");

    (void)printf("honest: %s\n", verify(signature, keys.point, "meet at noon"));
    (void)printf("changed message: %s\n", verify(signature, keys.point, "meet at nine"));
    keys.point[0] ^= 1;
    (void)printf("invalid point: %s\n", verify(signature, keys.point, "meet at noon"));
    return 0;
}
