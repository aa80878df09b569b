/* What the bindings need beside gharial.h, so that all six schemes look alike to them. */
#ifndef GHARIAL_BINDINGS_COMMON_H
#define GHARIAL_BINDINGS_COMMON_H

#include <stdbool.h>

#include "additions.h"

enum { GHARIAL_KEY_FILE_ROOM = 288, GHARIAL_PROBLEM_ROOM = 192 };

/* Returns the name of the key's scheme, or else NULL and the end of a sentence about the file. It
 * does not check that the two keys belong together. */
const char *gharial_read_key_file(uint8_t pk[64], uint8_t sk[32], char why[GHARIAL_PROBLEM_ROOM],
                                  const char *text, size_t length);

/* This is the command-line tool's check, which keyfile/key_pair.h describes. */
bool gharial_key_pair_matches(const char *scheme, const uint8_t *pk, const uint8_t sk[32]);

/* Returns the length. */
size_t gharial_write_key_file(char text[GHARIAL_KEY_FILE_ROOM], const char *scheme,
                              const uint8_t *pk, size_t pk_length, const uint8_t sk[32]);

#endif
