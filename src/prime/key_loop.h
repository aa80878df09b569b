/* Draws keys until one has a string, as Monocypher does. */
#include "base/own_frame.h"
#include "gharial.h"
#include "prime/element.h"

#ifndef GHARIAL_PRIME_KEY_LOOP_H
#define GHARIAL_PRIME_KEY_LOOP_H

enum { MOST_KEYS = 512 };

#endif

#ifndef GHARIAL_PRIME_KEY_LOOP_FOR_TARGET
#define GHARIAL_PRIME_KEY_LOOP_FOR_TARGET

/* `hide` gives the string of the public key of sk. Whether it fails is public. */
SPECIALISED int
TARGET(key_loop)(uint8_t string[32], uint8_t sk[32], const uint8_t seed[32], const char tag[8],
                 int (*hide)(uint8_t string[32], const uint8_t sk[32], uint8_t tweak)) {
    chacha20_key next;
    chacha20_block blocks[2];
    copy(next, seed);
    for (unsigned i = 0; i < MOST_KEYS; i++) {
        TARGET(chacha20_x2)(blocks, next, 0, load64((const uint8_t *)tag));
        copy(next, blocks[0] + 32);
        if (hide(string, blocks[0], next[0]) == GHARIAL_OK) {
            copy(sk, blocks[0]);
            return GHARIAL_OK;
        }
    }
    return GHARIAL_ERROR_NO_CANDIDATE;
}

#endif
