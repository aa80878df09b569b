/* The ChaCha20 key stream that a seed expands to, in chunks of 32 bytes. */
#include "base/bytes.h"
#include "base/lanes.h"
#include "base/libc.h"
#include "kernels.h"

#ifndef GHARIAL_BASE_STREAM_H
#define GHARIAL_BASE_STREAM_H

enum { CHUNK_BYTES = 32 };

/* How many chunks to compute at a time. Eight take little longer than four, if they are needed. */
typedef enum { FOUR_CHUNKS = 4, EIGHT_CHUNKS = 8 } refill_size;

typedef uint8_t chunk[CHUNK_BYTES];

/* The 12 bytes of a nonce. */
typedef struct {
    uint32_t start;
    uint64_t end;
} nonce;

/* A tag of one to three letters, then as much of the context as fits. */
static inline nonce nonce_of(const char *tag, size_t tag_length, const uint8_t *context) {
    nonce n = {load32(context), load64(context + 4 - tag_length)};
    for (size_t i = tag_length; i-- > 0;) {
        n.start = n.start << 8 | (uint8_t)tag[i];
    }
    return n;
}

typedef struct {
    union {
        chacha20_block blocks[EIGHT_CHUNKS / 2];
        chunk chunks[EIGHT_CHUNKS];
    };
    nonce name;
    const uint8_t *seed;
} stream;

static inline void stream_start(stream *s, const uint8_t seed[32], const char *tag,
                                size_t tag_length, const uint8_t *context) {
    s->seed = seed;
    s->name = nonce_of(tag, tag_length, context);
}

/* Blocks of many streams. Block i is chunks 2i and 2i + 1. */
typedef struct {
    size_t count;
    chacha20_input inputs[MANY];
    union {
        chacha20_block blocks[MANY];
        chunk chunks[2 * MANY];
    };
} streams;

static inline void streams_ask(streams *s, const uint8_t seed[32], nonce name, size_t block) {
    uint8_t *input = s->inputs[s->count++];
    memcpy(input, seed, 32);
    store64(input + 32, (uint64_t)name.start << 32 | block);
    store64(input + 40, name.end);
}

#endif

#ifndef GHARIAL_BASE_STREAM_FOR_TARGET
#define GHARIAL_BASE_STREAM_FOR_TARGET

/* Chunk `number` and those after it, up to the next multiple of `refill`. The numbers must rise
 * from 0 and include each of those multiples. */
static inline const chunk *TARGET(stream_read)(stream *s, unsigned number, refill_size refill) {
    if ((number & (refill - 1)) == 0) {
        uint64_t low = (uint64_t)s->name.start << 32 | number / 2;
        if (refill == FOUR_CHUNKS) {
            TARGET(chacha20_x2)(s->blocks, s->seed, low, s->name.end);
        } else {
            TARGET(chacha20_x4)(s->blocks, s->seed, low, s->name.end);
        }
    }
    return s->chunks + (number & (refill - 1));
}

/* Computes the blocks that were asked for, and makes room for new requests. */
static inline void TARGET(streams_read)(streams *s) {
    for (; s->count % 8; s->count++) {
        memset(s->inputs[s->count], 0, sizeof *s->inputs);
    }
    for (size_t i = 0; i < s->count; i += 8) {
        TARGET(chacha20_x8)(s->blocks + i, s->inputs + i);
    }
    s->count = 0;
}

#endif
