/* The key stream comes from the ref target, which every build has. */
#undef GHARIAL_PREFIX
#define GHARIAL_PREFIX gharial_ref_
#include "base/secret.h"
#include "base/stream.h"
#include "gharial.h"
#include "internals.h"
#include "os/entropy.h"

typedef int inverse_map(uint8_t *string, const uint8_t *point, uint8_t tweak);

/* The point goes into the nonce, so that one seed does not give many points the same padding. */
static int with_tweak(inverse_map *inverse, const char tag[3], uint8_t string[32],
                      const uint8_t *point, const uint8_t *seed) {
    uint8_t fresh[32];
    stream coins;
    int status = GHARIAL_ERROR_NO_RANDOMNESS;
    seed = gharial_seed(fresh, seed);
    if (seed) {
        stream_start(&coins, seed, tag, 3, point);
        const uint8_t *header = *TARGET(stream_read)(&coins, 0, FOUR_CHUNKS);
        status = inverse(string, point, header[0]);
    }
    erase(fresh, sizeof fresh);
    erase(&coins, sizeof coins);
    return status;
}

/* u >= 2^255 - 19 exactly if u + 19 reaches bit 255. */
static bool is_reduced(const uint8_t u[32]) {
    unsigned sum = 19U << 8;
    for (size_t i = 0; i < 32; i++) {
        sum = (sum >> 8) + u[i];
    }
    return sum >> 7 == 0;
}

static bool maps_to(const uint8_t string[32], const uint8_t u[32]) {
    uint8_t mapped[32];
    gharial_curve25519_map(mapped, string);
    unsigned difference = 0;
    for (size_t i = 0; i < sizeof mapped; i++) {
        difference |= mapped[i] ^ u[i];
    }
    erase(mapped, sizeof mapped);
    return difference == 0;
}

/* rev takes any u, and for some gives the string of another. Only the verdicts are branched on. */
int preimage_on_curve25519(uint8_t string[32], const uint8_t u[32], const uint8_t *seed) {
    if (!is_reduced(u)) {
        return GHARIAL_ERROR_NOT_CANONICAL;
    }
    int status = with_tweak(gharial_curve25519_rev, "P25", string, u, seed);
    return status == GHARIAL_OK && !maps_to(string, u) ? GHARIAL_ERROR_NOT_ON_CURVE : status;
}

int preimage_on_curve1174(uint8_t string[32], const uint8_t point[64], const uint8_t *seed) {
    return with_tweak(gharial_curve1174_point_to_string, "P11", string, point, seed);
}
