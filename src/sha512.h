#ifndef GHARIAL_SHA512_H
#define GHARIAL_SHA512_H

#include <stddef.h>
#include <stdint.h>

/* SHA-512, FIPS 180-4. The length is public. The caller wipes the stack. */
void gharial_sha512(uint8_t digest[64], const uint8_t *message, size_t length);

#endif
