/* The ChaCha20 key stream that a seed expands to, in chunks of 32 bytes. */
#ifndef GHARIAL_STREAM_H
#define GHARIAL_STREAM_H

#include <string.h>

#include "bytes.h"
#include "kernels.h"

enum { CHUNK_BYTES = 32, CHUNKS_A_REFILL = 8 };

typedef uint8_t chunk[CHUNK_BYTES];

typedef struct {
    union {
        chacha20_block blocks[CHUNKS_A_REFILL / 2];
        chunk chunks[CHUNKS_A_REFILL];
    };
    uint8_t nonce[12];
    const uint8_t *seed;
} stream;

/* The 12-byte nonce is the tag, then as much of the context as fits. */
static inline void stream_start(stream *s, const uint8_t seed[32], const char *tag,
                                size_t tag_length, const uint8_t *context) {
    s->seed = seed;
    memcpy(s->nonce, tag, tag_length);
    memcpy(s->nonce + tag_length, context, 12 - tag_length);
}

/* Chunk `number` and those after it, up to the next multiple of CHUNKS_A_REFILL. The numbers must
 * rise from 0 and include each of those multiples. */
static inline const chunk *stream_read(stream *s, unsigned number) {
    if (number % CHUNKS_A_REFILL == 0) {
        chacha20_position position;
        store32(position, number / 2);
        memcpy(position + 4, s->nonce, sizeof s->nonce);
        TARGET(chacha20_x4)(s->blocks, s->seed, position);
    }
    return s->chunks + number % CHUNKS_A_REFILL;
}

#endif
