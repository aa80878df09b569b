/* What `gharial check` and `gharial preimage` take from behind gharial.h.
 *
 * check reads back the choices that an encoder made, as a censor would. That takes field elements
 * and torsion points, which no protocol should handle and gharial.h does not offer.
 */
#ifndef GHARIAL_INTERNALS_H
#define GHARIAL_INTERNALS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    BITS,
    SPARE_BITS,
    COSET,
    SIGN,
    ROOT,
    BRANCH,
    SLOT,
    BIT_PAIRS,
    PADDING_AND_POINT,
    SEQUENCE,
    BYTE_VALUES,
    REPEATS,
    DISTINGUISHERS
} test;

/* Something that a random string shows with a known chance. */
typedef struct {
    test test;
    bool happened;
    double chance;
    const char *text;
} event;

enum { MOST_EVENTS = 15 };

/* Every string of a scheme gives the same events, in the same order. */
typedef struct {
    size_t count;
    event at[MOST_EVENTS];
    uint8_t key[32]; /* the same for two strings of one key, whatever torsion each has */
} events;

static inline void note(events *found, test kind, bool happened, double chance, const char *text) {
    found->at[found->count++] = (event){kind, happened, chance, text};
}

typedef struct {
    test (*test_of_bit)(size_t bit);
    void (*observe)(events *found, const uint8_t *string, const uint8_t *decoded);
} observer;

extern const observer observe_squared, observe_swift, observe_compact, observe_curve25519,
    observe_curve25519_squared, observe_curve1174;

/* The bare inverse maps, with a seed in place of a tweak. They fail for half of all points, and
 * hide nothing: a string looks random only if its point is uniform on the whole curve. */
int preimage_on_curve25519(uint8_t string[32], const uint8_t u[32], const uint8_t *seed);
int preimage_on_curve1174(uint8_t string[32], const uint8_t point[64], const uint8_t *seed);

#endif
