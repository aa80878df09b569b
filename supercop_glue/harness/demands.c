/* What SUPERCOP demands of every call: odd addresses, intact guards and inputs, the same result
 * twice, and the same again with the output on top of an input. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

enum { START = 65, ARENA = LARGEST_VALUE + 128, APART = 0 };

void require(int condition, const char *name, const char *complaint) {
    if (!condition) {
        (void)fprintf(stderr, "%s %s\n", name, complaint);
        exit(EXIT_FAILURE);
    }
}

/* The first output goes where argument `place` is. Fills `results`. */
static int call_once(const entry_point *entry, value *values[], size_t place, value results[]) {
    static uint8_t filler;
    _Alignas(64) uint8_t arenas[MOST_VALUES][ARENA];
    uint8_t expected[MOST_VALUES][ARENA];
    uint8_t *arguments[MOST_VALUES] = {0};
    memset(arenas, ++filler, sizeof arenas);
    for (size_t i = 0; i < entry->outputs + entry->inputs; i++) {
        arguments[i] = arenas[i == 0 ? place : i] + START;
        memcpy(arguments[i], values[i]->bytes, i < entry->outputs ? 0 : values[i]->size);
    }
    memcpy(expected, arenas, sizeof arenas);

    int status = entry->function(arguments);
    for (size_t i = 0; i < entry->outputs; i++) {
        const uint8_t *output = arenas[i == 0 ? place : i] + START;
        results[i] = (value){values[i]->size, {0}};
        memcpy(results[i].bytes, output, values[i]->size);
        memcpy(expected[i == 0 ? place : i] + START, output, values[i]->size);
    }
    require(!memcmp(expected, arenas, sizeof arenas), entry->name, "writes outside its outputs");
    return status;
}

int try_call(const entry_point *entry, value *values[]) {
    value first[MOST_VALUES] = {0};
    value again[MOST_VALUES] = {0};
    int status = call_once(entry, values, APART, first);
    size_t places = entry->promise == OVERLAPPING ? 1 + entry->inputs : 1;
    for (size_t place = APART; place < places && entry->promise != RANDOMISED; place++) {
        int same = call_once(entry, values, place, again) == status &&
                   memcmp(first->bytes, again->bytes, first->size) == 0;
        require(same, entry->name, place == APART ? "is not repeatable" : "fails on an overlap");
    }
    for (size_t i = 0; i < entry->outputs; i++) {
        *values[i] = first[i];
    }
    return status;
}
