/* What `gharial check` counts. Only the marks grow with the number of strings. */
#ifndef GHARIAL_CLI_TALLY_H
#define GHARIAL_CLI_TALLY_H

#include "batch.h"

enum { STRING_BITS = 8 * LONGEST_STRING, POINT_BITS = 8 * LONGEST_POINT, MOST_SPARE_BITS = 8 };

/* A mark is 88 bits of a key, or of 16 bytes of a string. Its first byte picks its list. */
enum { MARK_BYTES = 10, MARK_LISTS = 256, MOST_STRINGS = 1000000000 };

enum { MARKS_IN_A_BLOCK = 400 };

/* Blocks of one size leave no gaps in the heap, as arrays that grow would. */
typedef struct mark_block {
    struct mark_block *earlier;
    uint8_t marks[MARKS_IN_A_BLOCK][MARK_BYTES];
} mark_block;

typedef struct {
    mark_block *latest;
    size_t held;
} mark_list;

typedef struct {
    size_t strings;
    uint32_t ones[STRING_BITS], happened[MOST_EVENTS], values[LONGEST_STRING][256];

    /* How often two bits differ. */
    uint32_t within[STRING_BITS][STRING_BITS]; /* the higher bit comes first */
    uint32_t from_last[STRING_BITS];
    uint32_t from_point[MOST_SPARE_BITS][POINT_BITS + MOST_EVENTS];

    uint8_t last[LONGEST_STRING];
    mark_list lists[MARK_LISTS];
} tally;

/* The values of the batch are strings, and its answers their points. */
void tally_batch(tally *t, const scheme *s, const batch *b);

/* This frees the marks. */
bool has_repeats(tally *t);

#endif
