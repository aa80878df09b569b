/* What the entry points of the _many functions add to entry.h. They cut a batch into slices, so
 * that the stack does not grow with the count. */
#ifndef GHARIAL_BATCH_H
#define GHARIAL_BATCH_H

#include <stdbool.h>

#include "base/lanes.h"
#include "entry.h"

typedef struct {
    size_t count;
    struct {
        uint8_t *items;
        size_t item_bytes;
    } outputs[2]; /* of a function that can fail */
    int *codes;
    bool is_seeded;
    const uint8_t *seeds;
} batch;

/* It starts as zeros. */
typedef struct {
    size_t first, count;
    const uint8_t *seeds;
    int codes[MANY];
    int status; /* of the first item so far that failed */
    uint8_t fresh[MANY][32];
} batch_slice;

/* Gives every item that code, even those that are done already, and returns it. */
int gharial_refuse_batch(const batch *whole, int code);

/* Settles the slice that has just run, and readies the next one if there is any. */
bool gharial_next_slice(batch_slice *slice, const batch *whole);

static inline int only_code(int *codes, int code) {
    if (codes) {
        memcpy(codes, &code, sizeof code);
    }
    return code;
}

#endif
