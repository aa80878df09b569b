/* The text of a key file, for the CLI and the bindings. docs/formats.md describes it. */
#ifndef GHARIAL_COMMON_KEY_TEXT_H
#define GHARIAL_COMMON_KEY_TEXT_H

#include "hex.h"

#define SCHEME_NAMES "squared, swift, compact, curve25519, curve25519-squared or curve1174"

enum { KEY_TEXT_ROOM = 288 };

typedef struct {
    const char *scheme;
    size_t string_bytes;
    uint8_t pk[64], sk[32];
    unsigned lines_taken;
} key_text;

/* Reads the next line that is not blank into a key_text that began as zeros. NULL stands for the
 * end of the file. The problem is a sentence but for its subject, which is the file. */
bool key_text_take(key_text *k, const char *line, size_t length, problem *why);

/* Returns the length. */
size_t key_text_write(char text[KEY_TEXT_ROOM], const char *scheme, const uint8_t *pk,
                      size_t string_bytes, const uint8_t sk[32]);

#endif
