/* Secret-key files. docs/formats.md describes them. Both functions fail with a message. */
#ifndef GHARIAL_CLI_KEYFILE_H
#define GHARIAL_CLI_KEYFILE_H

#include "schemes.h"

typedef struct {
    const scheme *scheme;
    uint8_t pk[LONGEST_STRING];
    uint8_t sk[SECRET_BYTES];
} key;

void key_read(key *k, const char *path);

/* The file appears whole, with mode 0600, or not at all. It never replaces another. */
void key_write(const key *k, const char *path);

#endif
