/* prime/key_loop.h for up to MANY items. In each round, all that still wait draw a key. */
#include "base/stream.h"
#include "elligator2.h"
#include "prime/key_loop.h"

static void TARGET(square_all)(residue r[], size_t count, unsigned times) {
    while (times-- > 0) {
        for (size_t i = 0; i < count; i++) {
            sqr(r[i], r[i]);
        }
    }
}

static void TARGET(multiply_all)(residue r[], const residue a[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        mul(r[i], r[i], a[i]);
    }
}

/* p25519_pow of each. Its squarings wait for each other, so without lanes the items take turns. */
static void TARGET(power_all)(residue r[], const residue a[], size_t count) {
    enum { ONES = 250, FEWEST_TOGETHER = 3 };
    if (count < FEWEST_TOGETHER) {
        for (size_t i = 0; i < count; i++) {
            FIELD(pow)(r[i], a[i]);
        }
        return;
    }
    if (RESIDUE_LANES > 1) {
        FIELD(pow_each)(r, a, count);
        return;
    }
    memcpy(r, a, count * sizeof *r);
    for (unsigned bit = 7; bit-- > 0;) {
        residue before[MANY];
        memcpy(before, r, count * sizeof *r);
        TARGET(square_all)(r, count, ONES >> (bit + 1));
        TARGET(multiply_all)(r, before, count);
        if (ONES >> bit & 1) {
            TARGET(square_all)(r, count, 1);
            TARGET(multiply_all)(r, a, count);
        }
    }
    TARGET(square_all)(r, count, 2);
    TARGET(multiply_all)(r, a, count);
}

static void TARGET(find_discriminants)(discriminants *d, const chacha20_block keys[],
                                       size_t count) {
    for (size_t first = 0; first < count; first += RESIDUE_LANES) {
        size_t lanes = smaller(count - first, RESIDUE_LANES);
        fractions points[RESIDUE_LANES];
        TARGET(curve25519_dirty_points)(points, keys + first, lanes);
        for (size_t i = 0; i < lanes; i++) {
            residue w;
            add(d->a[first + i], points[i].f, points[i].h);
            sub(w, points[i].f, points[i].h);
            TARGET(discriminant)(d->z[first + i], d->b[first + i], d->a[first + i], w);
        }
    }
}

void BODY(curve25519_keypair_many)(uint8_t *hidden, uint8_t *sk, const uint8_t *seeds, size_t count,
                                   int *codes) {
    const nonce name = {0, load64((const uint8_t *)CURVE25519_KEYPAIR_TAG)};
    size_t waiting[MANY];
    streams coins;
    coins.count = 0;
    for (size_t i = 0; i < count; i++) {
        waiting[i] = i;
        streams_ask(&coins, seeds + 32 * i, name, 0);
    }
    for (unsigned round = 0; round < MOST_KEYS && count; round++) {
        discriminants d;
        residue roots[MANY];
        TARGET(streams_read)(&coins);
        TARGET(find_discriminants)(&d, coins.blocks, count);
        TARGET(power_all)(roots, d.z, count);
        size_t left = 0;
        for (size_t i = 0; i < count; i++) {
            size_t item = waiting[i];
            const uint8_t *next = coins.blocks[i] + 32;
            codes[item] = image_status(TARGET(curve25519_finish_root)(roots[i], d.z[i], roots[i]));
            if (codes[item] == GHARIAL_OK) {
                TARGET(finish_rev)(hidden + 32 * item, d.a[i], d.b[i], roots[i], next[0]);
                copy(sk + 32 * item, coins.blocks[i]);
            } else {
                codes[item] = GHARIAL_ERROR_NO_CANDIDATE;
                waiting[left++] = item;
                streams_ask(&coins, next, name, 0);
            }
        }
        count = left;
    }
}
