/* Whether the halves of a stored key belong together, for the CLI and the bindings. */
#ifndef GHARIAL_COMMON_KEY_PAIR_H
#define GHARIAL_COMMON_KEY_PAIR_H

#include <stdbool.h>
#include <stdint.h>

/* True if pk decodes to the public key of sk, and the pair can agree on a secret. The scheme is
 * spelled as in a key file, and an unknown one gives false. Only the verdict shows in the timing.
 *
 * A change from one string of a point to another, as in its padding, cannot be seen: the seed that
 * chose the string is gone. */
bool key_pair_matches(const char *scheme, const uint8_t *pk, const uint8_t sk[32]);

#endif
