/* Hex as people paste it: either case, 0x, blanks or colons between bytes, a # comment. */
#ifndef GHARIAL_CLI_HEX_H
#define GHARIAL_CLI_HEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char text[96];
} problem;

/* Whether the line holds nothing but blanks and a comment. */
bool is_blank_line(const char *line, size_t length);

/* Reads exactly `size` bytes from one line, or says why not. The time depends on how the line
 * is laid out, but not on which digits it holds. */
bool parse_hex(uint8_t *value, size_t size, const char *line, size_t length, problem *why);

#endif
