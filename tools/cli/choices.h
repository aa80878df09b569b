/* The choices that an encoder made, as anyone can read them back from its string. */
#ifndef GHARIAL_CLI_CHOICES_H
#define GHARIAL_CLI_CHOICES_H

#include <stdbool.h>

#include "schemes.h"

typedef struct {
    bool in_group; /* before clearing */
    size_t maps;   /* two for squared, else one */
    struct {
        unsigned branch; /* which of t1, t2 and t3 the map took, from 0 */
        bool second_slot;
    } map[2];
} choices;

choices choices_behind(const scheme *s, const uint8_t *string);

#endif
