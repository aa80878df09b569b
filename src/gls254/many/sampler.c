#include "sampler.h"

#include "gls254/sampler.h"

void TARGET(choose_targets)(gls254_twins targets[], const gls254_point points[],
                            const chunk headers[], size_t count) {
    gf254 inverses[MANY];
    TARGET(invert_many)(inverses, points, sizeof *points, count);
    TARGET(gls254_add_torsion_each)(targets, points, inverses, headers, count);
}

/* Each waiting point has `each` candidates in a row, which divides RUN. Only `counting` of them
 * are within the limit on candidates. */
static void TARGET(try_candidates)(search_state *s, const many_sampler *scheme,
                                   const chunk candidates[], size_t each, size_t counting) {
    size_t left = 0;
    for (size_t first = 0, points = 0; first < s->count; first += points) {
        gls254_twins targets[RUN];
        gls254_slot slots[RUN];
        for (points = 0; first + points < s->count && points * each < RUN; points++) {
            for (size_t j = 0; j < each; j++) {
                memcpy(targets[points * each + j], s->targets[s->waiting[first + points]],
                       sizeof *targets);
            }
        }
        scheme->slots(slots, targets, candidates + first * each, points * each);
        for (size_t i = 0; i < points; i++) {
            size_t item = s->waiting[first + i];
            size_t winner = first_accepted(slots + i * each, counting);
            /* A loser is copied too, since a branch would be mispredicted. */
            size_t at = i * each + smaller(winner, counting - 1);
            memcpy(s->winners[item], candidates[first * each + at], CHUNK_BYTES);
            memcpy(s->slots[item], slots[at], sizeof *slots);
            s->waiting[left] = item;
            left += winner == counting;
        }
    }
    s->count = left;
}

void TARGET(sample_many)(const many_sampler *scheme, uint8_t *out, const gls254_point points[],
                         const chunk seeds[], size_t count, int codes[]) {
    search_state s;
    streams coins;
    coins.count = 0;
    for (size_t i = 0; i < count; i++) {
        streams_ask(&coins, seeds[i], nonce_of(scheme->tag, 1, points[i] + 32), 0);
    }
    TARGET(streams_read)(&coins);
    s.count = 0;
    for (size_t i = 0; i < count; i++) {
        memcpy(s.headers[i], coins.chunks[2 * i], CHUNK_BYTES);
        memset(s.slots[i], 0, sizeof *s.slots);
        if (codes[i] == GHARIAL_OK) {
            memcpy(coins.chunks[s.count], coins.chunks[2 * i + 1], CHUNK_BYTES);
            s.waiting[s.count++] = i;
        }
    }
    TARGET(choose_targets)(s.targets, points, s.headers, count);
    TARGET(try_candidates)(&s, scheme, coins.chunks, 1, 1);

    for (size_t block = 1; s.count && 2 * block <= MOST_CANDIDATES;) {
        size_t blocks = s.count <= FEWEST_BLOCKS ? MOST_BLOCKS_EACH : 1;
        for (size_t i = 0; i < s.count; i++) {
            size_t item = s.waiting[i];
            for (size_t j = 0; j < blocks; j++) {
                streams_ask(&coins, seeds[item], nonce_of(scheme->tag, 1, points[item] + 32),
                            block + j);
            }
        }
        TARGET(streams_read)(&coins);
        TARGET(try_candidates)(&s, scheme, coins.chunks, 2 * blocks,
                               smaller(2 * blocks, MOST_CANDIDATES + 1 - 2 * block));
        block += blocks;
    }
    for (size_t i = 0; i < s.count; i++) {
        codes[s.waiting[i]] = GHARIAL_ERROR_NO_CANDIDATE;
    }

    chunk *preimages = coins.chunks;
    TARGET(gls254_preimage_each)(preimages, s.slots, count);
    for (size_t i = 0; i < count; i++) {
        if (codes[i] == GHARIAL_OK) {
            memcpy(out + 64 * i + 32, preimages[i], CHUNK_BYTES);
            finish_string(out + 64 * i, s.winners[i], scheme->root(s.targets[i], s.winners[i]),
                          s.headers[i][0]);
        }
    }
}

void TARGET(check_and_encode_many)(const many_scheme *scheme, uint8_t *out, const uint8_t *points,
                                   const uint8_t *seeds, size_t count, int codes[]) {
    gf254 differences[MANY];
    TARGET(gls254_equation_each)(differences, (const gls254_point *)points, count);
    for (size_t i = 0; i < count; i++) {
        codes[i] = TARGET(point_check_given)(points + 64 * i, differences[i], false);
    }
    scheme->encode(out, (const gls254_point *)points, (const chunk *)seeds, count, codes);
}
