#include <string.h>

#include "../../ref/gls254.h"
#include "internals.h"

static test test_of_bit(size_t bit) {
    return bit % 128 == 127 ? SPARE_BITS : bit % 256 == 0 ? ROOT : BITS;
}

/* Returns whether the point is in the group. */
static bool note_map(events *found, const multipliers *m, element w) {
    element c = c_of(w);
    twins mapped = svdw(m, c, f_invert(c, CONSTANT_TIME), CONSTANT_TIME);
    unsigned branch = 0;
    while (branch < 2 && !f_is_zero(f_add(f_mul(m->t[branch], c), mapped.p.x))) {
        branch++;
    }
    note(found, BRANCH, branch == 0, 0.5, "the map takes t1");
    note(found, BRANCH, branch == 1, 0.25, "the map takes t2");
    note(found, BRANCH, branch == 2, 0.25, "the map takes t3");
    element first_slot = slot_at(m, mapped.p.x, f_sqr(mapped.twin_x), 0);
    note(found, SLOT, !f_is_zero(f_add(first_slot, m->over_t[branch])), 5.0 / 16,
         "the preimage is from the second slot");
    return f_trace(mapped.p.x) == 1;
}

static void note_point(events *found, bool in_group, const uint8_t *decoded) {
    memcpy(found->key, decoded, sizeof found->key);
    note(found, COSET, in_group, 0.5, "the point has odd order before clearing");
    note(found, SIGN, (decoded[0] ^ decoded[32]) & 1, 0.5, "the point has sign 1");
}

static void squared(events *found, const uint8_t *string, const uint8_t *decoded) {
    bool first = note_map(found, &FIXED_MULTIPLIERS, chunk_parse(string));
    bool second = note_map(found, &FIXED_MULTIPLIERS, chunk_parse(string + 32));
    /* A sum is in the group if both summands are or neither is. */
    note_point(found, first == second, decoded);
}

static void swift(events *found, const uint8_t *string, const uint8_t *decoded) {
    multipliers m = swift_multipliers(string);
    bool in_group = note_map(found, &m, chunk_parse(string + 32));
    note_point(found, in_group, decoded);
}

static void compact(events *found, const uint8_t *string, const uint8_t *decoded) {
    bool in_group = note_map(found, &FIXED_MULTIPLIERS, chunk_parse(string));
    note_point(found, in_group, decoded);
}

const observer observe_squared = {test_of_bit, squared};
const observer observe_swift = {test_of_bit, swift};
const observer observe_compact = {test_of_bit, compact};
