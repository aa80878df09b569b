/* Hex as people paste it: either case, 0x, blanks or colons between bytes, a # comment. */
#ifndef GHARIAL_COMMON_HEX_H
#define GHARIAL_COMMON_HEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "problem.h"

/* Whether the line holds nothing but blanks and a comment. */
bool is_blank_line(const char *line, size_t length);

/* Reads exactly `size` bytes from one line, or says why not. The time depends on how the line
 * is laid out, but not on which digits it holds. */
bool parse_hex(uint8_t *value, size_t size, const char *line, size_t length, problem *why);

/* The same for any number of bytes, of which it keeps up to `size`. */
bool parse_any_hex(uint8_t *value, size_t size, size_t *found, const char *line, size_t length,
                   problem *why);

/* Lower-case hex and a terminating zero. The time does not depend on the bytes. */
void format_hex(char *text, const uint8_t *bytes, size_t length);

#endif
