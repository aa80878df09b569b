/* EdDSA on Snowshoe with SHA-512. A secret key is the scalar, 32 random bytes and the public key,
 * and as a whole it is the prefix of the nonce's hash. A signed message is R, s and the message. */
#include <string.h>

#include "base/secret.h"
#include "base/sha512.h"
#include "crypto_sign.h"
#include "randombytes.h"
#include "snowshoe/internal.h"
#include "wiped.h"

enum { POINT = 64, SIGNATURE = POINT + 32 };

/* Of 128 bytes or NULL, and then a message. */
static void hash_to_scalar(uint8_t scalar[32], const uint8_t block[128], const uint8_t *message,
                           size_t length) {
    sha512_state state;
    uint8_t tail[2 * sizeof(sha512_chunk)] = {0};
    size_t rest = length % sizeof(sha512_chunk);
    sha512_start(state);
    if (block) {
        TARGET(sha512_absorb)(state, block);
    }
    for (size_t at = 0; at < length - rest; at += sizeof(sha512_chunk)) {
        TARGET(sha512_absorb)(state, message + at);
    }
    memcpy(tail, message + length - rest, rest);
    TARGET(sha512_finish)(state, tail, rest, (block ? sizeof(sha512_chunk) : 0) + (uint64_t)length);
    BODY(snowshoe_mod_q)(state, scalar);
}

static OWN_FRAME int draw_key(const void *arguments) {
    const operands *o = arguments;
    randombytes(o->secret_out, 64);
    BODY(snowshoe_secret_gen)(o->secret_out);
    return BODY(snowshoe_mul_gen)(o->secret_out, o->out, 0);
}

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk) {
    int status =
        run_and_wipe(draw_key, STACK_USE(mul_gen), (operands){.out = pk, .secret_out = sk});
    memcpy(sk + 64, pk, POINT);
    return status;
}

typedef struct {
    uint8_t key[128], points[2 * POINT], r[32], t[32];
} signing;

/* A compiler may keep the arrays of hash_to_scalar in the frame of its caller. */
enum { SIGNING_BYTES = sizeof(signing) + sizeof(sha512_state) + 2 * sizeof(sha512_chunk) };

static OWN_FRAME int sign(const void *arguments) {
    const operands *o = arguments;
    uint8_t *message = o->out + SIGNATURE;
    signing s;
    memcpy(s.key, o->sk, sizeof s.key);
    memmove(message, o->in, o->length);

    hash_to_scalar(s.r, s.key, message, o->length);
    int status = BODY(snowshoe_mul_gen)(s.r, o->out, 1);
    memcpy(s.points, o->out, POINT);
    memcpy(s.points + POINT, s.key + 64, POINT);
    hash_to_scalar(s.t, s.points, message, o->length);
    BODY(snowshoe_mul_mod_q)(s.key, s.t, s.r, o->out + POINT);
    return status;
}

int crypto_sign(unsigned char *sm, unsigned long long *smlen, const unsigned char *m,
                unsigned long long mlen, const unsigned char *sk) {
    const operands given = {.out = sm, .in = m, .sk = sk, .length = mlen};
    int status = run_and_wipe(sign, STACK_USE(mul_gen) + SIGNING_BYTES, given);
    *smlen = mlen + SIGNATURE;
    erase(sm, status == GHARIAL_OK ? 0 : SIGNATURE);
    return status;
}

int crypto_sign_open(unsigned char *m, unsigned long long *mlen, const unsigned char *sm,
                     unsigned long long smlen, const unsigned char *pk) {
    uint8_t points[2 * POINT], t[32], r[POINT];
    *mlen = 0;
    if (smlen < SIGNATURE) {
        return -1;
    }
    memcpy(points, sm, POINT);
    memcpy(points + POINT, pk, POINT);
    hash_to_scalar(t, points, sm + SIGNATURE, smlen - SIGNATURE);
    BODY(snowshoe_neg)(pk, r);
    if (BODY(snowshoe_simul_gen_vartime)(sm + POINT, t, r, r) || memcmp(r, sm, POINT) != 0) {
        memset(m, 0, smlen - SIGNATURE);
        return -1;
    }
    *mlen = smlen - SIGNATURE;
    memmove(m, sm + SIGNATURE, *mlen);
    return 0;
}
