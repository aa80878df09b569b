/* Generated from generator/interface.py by `make generate`. Do not edit. */
#include "additions.h"

void gharial_gls254_compact_decode_many(uint8_t *points, const uint8_t *in, size_t count) {
    for (size_t i = 0; i < count; i++) {
        gharial_gls254_compact_decode(points + 64 * i, in + 32 * i);
    }
}

void gharial_curve25519_map_many(uint8_t *curve, const uint8_t *hidden, size_t count) {
    for (size_t i = 0; i < count; i++) {
        gharial_curve25519_map(curve + 32 * i, hidden + 32 * i);
    }
}

int gharial_curve25519_squared_keypair_many(uint8_t *pk, uint8_t *sk, const uint8_t *seeds,
    size_t count) {
    int status = GHARIAL_OK;
    for (size_t i = 0; i < count; i++) {
        int code = gharial_curve25519_squared_keypair(
            pk + 64 * i, sk + 32 * i, seeds ? seeds + 32 * i : NULL);
        status = status ? status : code;
    }
    return status;
}

int gharial_curve25519_squared_dh_many(uint8_t *shared, const uint8_t *pk, const uint8_t *sk,
    size_t count, int *codes) {
    int status = GHARIAL_OK;
    for (size_t i = 0; i < count; i++) {
        int code = gharial_curve25519_squared_dh(
            shared + 32 * i, pk + 64 * i, sk + 32 * i);
        status = status ? status : code;
        if (codes) {
            codes[i] = code;
        }
    }
    return status;
}

int gharial_curve25519_squared_encaps_many(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
    const uint8_t *seeds, size_t count, int *codes) {
    int status = GHARIAL_OK;
    for (size_t i = 0; i < count; i++) {
        int code = gharial_curve25519_squared_encaps(
            ct + 64 * i, ss + 32 * i, pk + 64 * i, seeds ? seeds + 32 * i : NULL);
        status = status ? status : code;
        if (codes) {
            codes[i] = code;
        }
    }
    return status;
}

void gharial_curve25519_squared_decaps_many(uint8_t *ss, const uint8_t *ct,
    const uint8_t pk[64], const uint8_t sk[32], size_t count) {
    for (size_t i = 0; i < count; i++) {
        gharial_curve25519_squared_decaps(ss + 32 * i, ct + 64 * i, pk, sk);
    }
}

int gharial_curve25519_squared_encode_many(uint8_t *out, const uint8_t *points,
    const uint8_t *seeds, size_t count, int *codes) {
    int status = GHARIAL_OK;
    for (size_t i = 0; i < count; i++) {
        int code = gharial_curve25519_squared_encode(
            out + 64 * i, points + 32 * i, seeds ? seeds + 32 * i : NULL);
        status = status ? status : code;
        if (codes) {
            codes[i] = code;
        }
    }
    return status;
}

void gharial_curve25519_squared_decode_many(uint8_t *points, const uint8_t *in, size_t count) {
    for (size_t i = 0; i < count; i++) {
        gharial_curve25519_squared_decode(points + 32 * i, in + 64 * i);
    }
}

int gharial_curve1174_keypair_many(uint8_t *string, uint8_t *sk, const uint8_t *seeds,
    size_t count) {
    int status = GHARIAL_OK;
    for (size_t i = 0; i < count; i++) {
        int code = gharial_curve1174_keypair(
            string + 32 * i, sk + 32 * i, seeds ? seeds + 32 * i : NULL);
        status = status ? status : code;
    }
    return status;
}

int gharial_curve1174_dh_many(uint8_t *points, const uint8_t *string, const uint8_t *sk,
    size_t count, int *codes) {
    int status = GHARIAL_OK;
    for (size_t i = 0; i < count; i++) {
        int code = gharial_curve1174_dh(
            points + 64 * i, string + 32 * i, sk + 32 * i);
        status = status ? status : code;
        if (codes) {
            codes[i] = code;
        }
    }
    return status;
}

int gharial_curve1174_encaps_many(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
    const uint8_t *seeds, size_t count, int *codes) {
    int status = GHARIAL_OK;
    for (size_t i = 0; i < count; i++) {
        int code = gharial_curve1174_encaps(
            ct + 32 * i, ss + 32 * i, pk + 32 * i, seeds ? seeds + 32 * i : NULL);
        status = status ? status : code;
        if (codes) {
            codes[i] = code;
        }
    }
    return status;
}

void gharial_curve1174_decaps_many(uint8_t *ss, const uint8_t *ct, const uint8_t pk[32],
    const uint8_t sk[32], size_t count) {
    for (size_t i = 0; i < count; i++) {
        gharial_curve1174_decaps(ss + 32 * i, ct + 32 * i, pk, sk);
    }
}

void gharial_curve1174_string_to_point_many(uint8_t *points, const uint8_t *string,
    size_t count) {
    for (size_t i = 0; i < count; i++) {
        gharial_curve1174_string_to_point(points + 64 * i, string + 32 * i);
    }
}
