/* prime/kem.h for up to MANY items. An output may be an input too, so each is written last. */
#include "base/kem_hashes.h"
#include "base/stream.h"
#include "internal.h"

static const kem_format TARGET(many_format) = ELLIGATOR2_FORMAT;

void BODY(curve25519_encaps_many)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *seeds,
                                  size_t count, int *codes) {
    residue strings[MANY] = {{0}}, sk[MANY] = {{0}}, x[MANY]; /* an item may find no key */
    streams coins;
    coins.count = 0;
    for (size_t i = 0; i < count; i++) {
        streams_ask(&coins, seeds + 32 * i, nonce_of(CURVE25519_ENCAPS_TAG, TAG_BYTES, pk + 32 * i),
                    0);
    }
    TARGET(streams_read)(&coins);
    for (size_t i = 0; i < count; i++) {
        copy(sk[i], coins.blocks[i]);
    }
    BODY(curve25519_keypair_many)(*strings, *sk, *sk, count, codes);
    TARGET(curve25519_agree_many)(*x, pk, *sk, 32, count);
    TARGET(hash_secrets)(&TARGET(many_format), ss, (kem_transcripts){*x, *strings, pk, 32, 32},
                         count);
    for (size_t i = 0; i < count; i++) {
        copy(ct + 32 * i, strings[i]);
        codes[i] = codes[i] ? codes[i] : TARGET(shared_status)(x[i]);
    }
}

void BODY(curve25519_decaps_many)(uint8_t *ss, const uint8_t *ct, const uint8_t pk[32],
                                  const uint8_t sk[32], size_t count) {
    residue x[MANY];
    TARGET(curve25519_agree_many)(*x, ct, sk, 0, count);
    TARGET(hash_secrets)(&TARGET(many_format), ss, (kem_transcripts){*x, ct, pk, 32, 0}, count);
}
