/* Input lines in batches, for the library's _many functions. A batch takes only lines that have
 * already arrived, and ends before a bad one, so nothing shows that they were answered together. */
#ifndef GHARIAL_CLI_BATCH_H
#define GHARIAL_CLI_BATCH_H

#include "lines.h"
#include "schemes.h"

/* One read brings no more lines than this. */
enum { LARGEST_BATCH = 64, LONGEST_ITEM = 64 };

/* Values and answers lie end to end, as the library wants them. */
typedef struct {
    lines in;
    size_t value_bytes, room, count;
    unsigned long long line_numbers[LARGEST_BATCH];
    uint8_t values[LARGEST_BATCH * LONGEST_ITEM];
    uint8_t answers[LARGEST_BATCH * LONGEST_ITEM];
    uint8_t copies[LARGEST_BATCH * SECRET_BYTES];
    int codes[LARGEST_BATCH]; /* they start as zeros */
    const char *advice;       /* follows the cause when the library refuses a value; or NULL */
} batch;

/* Unless `many` is set, every batch holds one value. */
void batch_open(batch *b, const char *path, size_t value_bytes, bool many);

/* Closes the file and erases the batch. */
void batch_close(batch *b);

/* Waits for one value at most, or fails. False at the end of the input. */
bool next_batch(batch *b);

/* A copy of one key or seed for each value. NULL gives NULL. */
const uint8_t *for_each_value(batch *b, const uint8_t secret[SECRET_BYTES]);

/* Fails with the line of that value, if the library refused it. */
void require_success(const batch *b, size_t index);

/* Prints an answer a line, and fails at the first value that the library refused. */
void print_answers(const batch *b, size_t answer_bytes);

#endif
