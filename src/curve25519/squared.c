/* Elligator Squared: a point is f(r1) + f(r2). Chunk 0 of the stream is a header. A key pair reads
 * only the five bits of it that X25519 ignores, so there it is the secret key as well. */
#include "base/secret.h"
#include "base/stream.h"
#include "internal.h"

static int TARGET(find_halves)(uint8_t out[64], const fractions *target, stream *coins,
                               const chunk header) {
    enum { MOST_FIRST_HALVES = 512 };
    for (unsigned number = 1; number <= MOST_FIRST_HALVES; number++) {
        const uint8_t *first = *TARGET(stream_read)(coins, number, FOUR_CHUNKS);
        fractions rest;
        residue second;
        TARGET(curve25519_map_to_point)(&rest, first);
        sub(rest.e, ZERO, rest.e);
        TARGET(curve25519_add)(&rest, &rest, target);
        uint64_t accepted = TARGET(curve25519_preimage)(second, &rest);
        DECLASSIFY(accepted, candidate_accepted);
        if (accepted) {
            second[31] |= header[31] & R_PADDING;
            copy(out, first);
            copy(out + 32, second);
            return GHARIAL_OK;
        }
    }
    return GHARIAL_ERROR_NO_CANDIDATE;
}

static void TARGET(read_header)(stream *coins, chunk header, const uint8_t seed[32],
                                const char tag[3], const uint8_t *context) {
    stream_start(coins, seed, tag, 3, context);
    copy(header, *TARGET(stream_read)(coins, 0, FOUR_CHUNKS));
}

int BODY(curve25519_squared_encode)(uint8_t out[64], const uint8_t point[32], const uint8_t *seed) {
    fractions target;
    int status = TARGET(curve25519_decompress)(&target, point);
    if (status != GHARIAL_OK) {
        return status;
    }
    stream coins;
    chunk header;
    TARGET(read_header)(&coins, header, seed, CURVE25519_SQUARED_ENCODE_TAG, point);
    TARGET(curve25519_add_torsion)(&target, header[0]);
    return TARGET(find_halves)(out, &target, &coins, header);
}

/* A fixed sign would show, once an observer had taken the torsion off. */
int BODY(curve25519_squared_hide)(uint8_t out[64], const uint8_t u[32], const uint8_t *seed) {
    fractions target;
    int status = TARGET(curve25519_lift_ordinary)(&target, u);
    if (status != GHARIAL_OK) {
        return status;
    }
    stream coins;
    chunk header;
    TARGET(read_header)(&coins, header, seed, CURVE25519_SQUARED_HIDE_TAG, u);
    negate_if(target.e, header[0] >> 3 & 1U);
    TARGET(curve25519_add_torsion)(&target, header[0]);
    return TARGET(find_halves)(out, &target, &coins, header);
}

int BODY(curve25519_squared_keypair)(uint8_t pk[64], uint8_t sk[32], const uint8_t *seed) {
    fractions target;
    stream coins;
    chunk header;
    TARGET(read_header)(&coins, header, seed, CURVE25519_SQUARED_KEYPAIR_TAG, ZERO);
    TARGET(curve25519_dirty_point)(&target, header);
    int status = TARGET(find_halves)(pk, &target, &coins, header);
    copy(sk, header);
    return status;
}

static void TARGET(sum_of_halves)(fractions *r, const uint8_t in[64]) {
    fractions second;
    TARGET(curve25519_map_to_point)(r, in);
    TARGET(curve25519_map_to_point)(&second, in + 32);
    TARGET(curve25519_add)(r, r, &second);
}

void BODY(curve25519_squared_decode)(uint8_t point[32], const uint8_t in[64]) {
    fractions sum;
    TARGET(sum_of_halves)(&sum, in);
    TARGET(curve25519_compress)(point, &sum);
}

void TARGET(curve25519_squared_u)(residue u, const uint8_t in[64]) {
    fractions sum;
    TARGET(sum_of_halves)(&sum, in);
    TARGET(curve25519_u_of)(u, &sum);
}

int BODY(curve25519_squared_dh)(uint8_t shared[32], const uint8_t pk[64], const uint8_t sk[32]) {
    residue u;
    TARGET(curve25519_squared_u)(u, pk);
    return TARGET(curve25519_agree)(shared, sk, u);
}

void BODY(curve25519_squared_reveal)(uint8_t u[32], const uint8_t in[64]) {
    residue decoded;
    TARGET(curve25519_squared_u)(decoded, in);
    TARGET(curve25519_remove_torsion)(u, decoded);
}
