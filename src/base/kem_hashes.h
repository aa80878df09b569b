/* The hash of base/kem_hash.h for a batch, an item to a lane. */
#include "base/kem_hash.h"
#include "base/lanes.h"

#ifndef GHARIAL_BASE_KEM_HASHES_H
#define GHARIAL_BASE_KEM_HASHES_H

enum { HASHES_AT_ONCE = 8 };

/* Where the parts of each message are. Those of the items lie so many bytes apart. */
typedef struct {
    const uint8_t *x, *ct, *pk;
    size_t x_stride, pk_stride;
} kem_transcripts;

#endif

#ifndef GHARIAL_BASE_KEM_HASHES_FOR_TARGET
#define GHARIAL_BASE_KEM_HASHES_FOR_TARGET

/* A secret may overwrite any part of its own item. */
static inline void TARGET(hash_secrets)(const kem_format *format, uint8_t *secrets,
                                        kem_transcripts of, size_t count) {
    for (size_t first = 0; first < count; first += HASHES_AT_ONCE) {
        size_t items = smaller(count - first, HASHES_AT_ONCE);
        size_t padded_bytes = 0;
        sha512_chunk blocks[2][HASHES_AT_ONCE];
        sha512_state states[HASHES_AT_ONCE];
        for (size_t i = 0; i < items; i++) {
            size_t item = first + i;
            uint8_t message[2 * sizeof(sha512_chunk)] = {0};
            size_t length =
                kem_message(format, message, of.x + of.x_stride * item,
                            of.ct + format->string_bytes * item, of.pk + of.pk_stride * item);
            padded_bytes = sha512_pad(message, length, length);
            memcpy(blocks[0][i], message, sizeof(sha512_chunk));
            memcpy(blocks[1][i], message + sizeof(sha512_chunk), sizeof(sha512_chunk));
            sha512_start(states[i]);
        }
        for (size_t block = 0; block < padded_bytes / sizeof(sha512_chunk); block++) {
            TARGET(sha512_compress_each)(states, states, blocks[block], items);
        }
        for (size_t i = 0; i < items; i++) {
            sha512_digest(states[i]);
            memcpy(secrets + 32 * (first + i), states[i], 32);
        }
    }
}

#endif
