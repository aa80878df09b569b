/* This needs field arithmetic that gharial.h does not offer, and takes it from ref/. */
#include "choices.h"

#include <string.h>

#include "gls254.h"

static void add_map(choices *found, const multipliers *m, element w) {
    element c = c_of(w);
    twins mapped = svdw(m, c, f_invert(c, CONSTANT_TIME), CONSTANT_TIME);
    unsigned branch = 0;
    while (branch < 2 && !f_is_zero(f_add(f_mul(m->t[branch], c), mapped.p.x))) {
        branch++;
    }
    element first_slot = slot_at(m, mapped.p.x, f_sqr(mapped.twin_x), 0);
    found->map[found->maps].branch = branch;
    found->map[found->maps].second_slot = !f_is_zero(f_add(first_slot, m->over_t[branch]));
    found->maps++;
    /* A sum is in the group if both summands are or neither is. */
    found->in_group = found->in_group == (f_trace(mapped.p.x) == 1);
}

choices choices_behind(const scheme *s, const uint8_t *string) {
    choices found = {.in_group = true};
    if (strcmp(s->name, "swift") == 0) {
        multipliers m = swift_multipliers(string);
        add_map(&found, &m, chunk_parse(string + 32));
        return found;
    }
    const multipliers fixed = FIXED_MULTIPLIERS;
    for (size_t at = 0; at < s->string_bytes; at += 32) {
        add_map(&found, &fixed, chunk_parse(string + at));
    }
    return found;
}
