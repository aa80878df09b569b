#ifndef GHARIAL_HARNESS_H
#define GHARIAL_HARNESS_H

#include <stddef.h>
#include <stdint.h>

#ifdef TRY_SIGN
enum { LARGEST_VALUE = 4352, MOST_VALUES = 4 };
#else
enum { LARGEST_VALUE = 256, MOST_VALUES = 4 };
#endif

typedef struct {
    size_t size;
    uint8_t bytes[LARGEST_VALUE];
} value;

/* streams.c: the inputs, and the checksum of the outputs. */
void draw(value *v);
uint64_t number(void);
void damage(value *v);
void absorb(const value *v);
void print_checksum(void);

/* demands.c */
typedef struct {
    const char *name;
    int (*function)(uint8_t *arguments[]);
    size_t outputs, inputs;
    enum { RANDOMISED, REPEATABLE, OVERLAPPING } promise;
} entry_point;

void require(int condition, const char *name, const char *complaint);

/* Calls with the outputs, then the inputs, and checks all that SUPERCOP does but the result. */
int try_call(const entry_point *entry, value *values[]);

#endif
