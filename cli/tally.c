#include "tally.h"

#include <stdlib.h>
#include <string.h>

#include "report.h"

_Static_assert(LARGEST_BATCH <= 64, "a column has a bit for each string of a batch");

static void *allocated(size_t size) {
    void *memory = malloc(size);
    if (!memory) {
        fail(EXIT_FAILURE, "%s", "there are too many strings for the memory");
    }
    return memory;
}

/* Byte 0 is left out, since it holds the choice of a root. */
static void remember(tally *t, const uint8_t piece[16]) {
    mark_list *list = &t->lists[piece[1]];
    if (list->held % MARKS_IN_A_BLOCK == 0) {
        mark_block *block = allocated(sizeof *block);
        block->earlier = list->latest;
        list->latest = block;
    }
    memcpy(list->latest->marks[list->held++ % MARKS_IN_A_BLOCK], piece + 2, MARK_BYTES);
}

static int compare_marks(const void *a, const void *b) { return memcmp(a, b, MARK_BYTES); }

static bool repeats_within(mark_list *list) {
    uint8_t (*marks)[MARK_BYTES] = allocated((list->held + 1) * MARK_BYTES);
    for (size_t i = list->held; i-- > 0;) {
        mark_block *block = list->latest;
        memcpy(marks[i], block->marks[i % MARKS_IN_A_BLOCK], MARK_BYTES);
        if (i % MARKS_IN_A_BLOCK == 0) {
            list->latest = block->earlier;
            free(block);
        }
    }
    qsort(marks, list->held, MARK_BYTES, compare_marks);
    bool found = false;
    for (size_t i = 1; i < list->held; i++) {
        found |= compare_marks(marks[i - 1], marks[i]) == 0;
    }
    free(marks);
    return found;
}

bool has_repeats(tally *t) {
    bool found = false;
    for (size_t i = 0; i < MARK_LISTS; i++) {
        found |= repeats_within(&t->lists[i]);
    }
    return found;
}

static uint64_t bit_of(const uint8_t *bytes, size_t bit) { return bytes[bit / 8] >> bit % 8 & 1U; }

/* Bit i of a column is from item i, so that one operation compares two bits in all the items. */
static void add_row(uint64_t columns[], const uint8_t *bytes, size_t size, size_t row) {
    for (size_t bit = 0; bit < 8 * size; bit++) {
        columns[bit] |= bit_of(bytes, bit) << row;
    }
}

static uint32_t ones_in(uint64_t word) { return (uint32_t)__builtin_popcountll(word); }

static void count_bits(tally *t, const scheme *s, const uint64_t string[], const uint64_t point[],
                       size_t rows) {
    uint64_t in_use = rows < 64 ? (1ULL << rows) - 1 : UINT64_MAX;
    uint64_t have_a_last = t->strings ? in_use : in_use & ~1ULL;
    for (size_t i = 0, spare = 0; i < 8 * s->string_bytes; i++) {
        t->ones[i] += ones_in(string[i]);
        t->from_last[i] +=
            ones_in((string[i] ^ (string[i] << 1 | bit_of(t->last, i))) & have_a_last);
        for (size_t j = 0; j < i; j++) {
            t->within[i][j] += ones_in(string[i] ^ string[j]);
        }
        if (s->observer->test_of_bit(i) == SPARE_BITS) {
            for (size_t j = 0; j < POINT_BITS + MOST_EVENTS; j++) {
                t->from_point[spare][j] += ones_in(string[i] ^ point[j]);
            }
            spare++;
        }
    }
}

void tally_batch(tally *t, const scheme *s, const batch *b) {
    uint64_t string_columns[STRING_BITS] = {0};
    uint64_t point_columns[POINT_BITS + MOST_EVENTS] = {0};
    if (t->strings + b->count > MOST_STRINGS) {
        fail(EXIT_FAILURE, "there are more than %d strings", MOST_STRINGS);
    }
    for (size_t row = 0; row < b->count; row++) {
        const uint8_t *string = b->values + s->string_bytes * row;
        const uint8_t *point = b->answers + s->point_bytes * row;
        events found = {0};
        s->observer->observe(&found, string, point);
        add_row(string_columns, string, s->string_bytes, row);
        add_row(point_columns, point, s->point_bytes, row);
        for (size_t i = 0; i < found.count; i++) {
            t->happened[i] += found.at[i].happened;
            point_columns[POINT_BITS + i] |= (uint64_t)found.at[i].happened << row;
        }
        for (size_t at = 0; at < s->string_bytes; at++) {
            t->values[at][string[at]]++;
        }
        for (size_t at = 0; at < s->string_bytes; at += 16) {
            remember(t, string + at);
        }
        remember(t, found.key);
    }
    count_bits(t, s, string_columns, point_columns, b->count);
    memcpy(t->last, b->values + s->string_bytes * (b->count - 1), s->string_bytes);
    t->strings += b->count;
}
