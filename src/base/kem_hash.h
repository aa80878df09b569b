/* What the KEMs of all the schemes have in common. */
#include "base/libc.h"
#include "base/sha512.h"

#ifndef GHARIAL_BASE_KEM_HASH_H
#define GHARIAL_BASE_KEM_HASH_H

enum { LONGEST_STRING = 64, TAG_BYTES = 3 };

typedef struct {
    char name[32];
    size_t name_bytes; /* with the terminating zero */
    size_t string_bytes;
    const char *encaps_tag;
} kem_format;

#define KEM_FORMAT(name, string_bytes, encaps_tag) {name, sizeof(name), string_bytes, encaps_tag}

/* Copies 32 or 64 bytes, and returns their end. A copy whose size is not fixed would go to libc,
 * which may wake the wide units. */
static inline uint8_t *put_string(uint8_t *end, const uint8_t *bytes, size_t length) {
    memcpy(end, bytes, 32);
    if (length > 32) {
        memcpy(end + 32, bytes + 32, 32);
    }
    return end + length;
}

/* What is hashed: the name, the shared coordinate and both strings as they were sent. Returns its
 * length. */
static inline size_t kem_message(const kem_format *format, uint8_t *message, const uint8_t x[32],
                                 const uint8_t *ct, const uint8_t *pk) {
    memcpy(message, format->name, sizeof format->name);
    uint8_t *end = put_string(message + format->name_bytes, x, 32);
    end = put_string(end, ct, format->string_bytes);
    return (size_t)(put_string(end, pk, format->string_bytes) - message);
}

#endif

#ifndef GHARIAL_BASE_KEM_HASH_FOR_TARGET
#define GHARIAL_BASE_KEM_HASH_FOR_TARGET

static inline void TARGET(hash_secret)(const kem_format *format, uint8_t secret[32],
                                       const uint8_t x[32], const uint8_t *ct, const uint8_t *pk) {
    uint8_t message[2 * sizeof(sha512_chunk)] = {0};
    sha512_state state;
    size_t length = kem_message(format, message, x, ct, pk);
    sha512_start(state);
    TARGET(sha512_finish)(state, message, length, length);
    memcpy(secret, state, 32);
}

#endif
