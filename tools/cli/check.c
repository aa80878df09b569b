/* Runs the known distinguishers on captured strings. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "choices.h"
#include "commands.h"
#include "lines.h"
#include "report.h"

/* With this many strings, an encoder that always makes any one choice is all but sure to fail. */
enum { ENOUGH_STRINGS = 200, EXIT_TOO_FEW = 3, MARK_BYTES = 15 };

/* For each of some 530 events, so that random strings fail less than once in a million runs. */
static const double FALSE_ALARM = 1e-9;

/* Bytes that two honest strings share with a chance of 2^-120: of a half, or of the point. */
typedef uint8_t mark[MARK_BYTES];

typedef struct {
    size_t strings, maps;
    size_t ones[8 * LONGEST_STRING], in_group, negative, branches[2][3], second_slots[2];
    mark *marks;
    size_t marks_held, marks_room;
} tally;

static void remember(tally *t, const uint8_t *bytes) {
    if (t->marks_held == t->marks_room) {
        t->marks_room = 2 * t->marks_room + 1024;
        mark *larger = realloc(t->marks, t->marks_room * sizeof(mark));
        if (!larger) {
            fail(EXIT_FAILURE, "out of memory after %zu strings", t->strings);
        }
        t->marks = larger;
    }
    memcpy(t->marks[t->marks_held++], bytes, sizeof(mark));
}

static void count(tally *t, const scheme *s, const uint8_t *string) {
    uint8_t point[POINT_BYTES];
    choices found = choices_behind(s, string);
    s->decode(point, string);
    t->strings++;
    t->maps = found.maps;
    t->in_group += found.in_group;
    t->negative += (point[0] ^ point[32]) & 1U;
    for (size_t bit = 0; bit < 8 * s->string_bytes; bit++) {
        t->ones[bit] += string[bit / 8] >> bit % 8 & 1;
    }
    for (size_t i = 0; i < found.maps; i++) {
        t->branches[i][found.map[i].branch]++;
        t->second_slots[i] += found.map[i].second_slot;
    }
    remember(t, point + 16);
    for (size_t at = 0; at < s->string_bytes; at += 32) {
        remember(t, string + at + 16);
    }
}

/* One distinguisher: the least likely of the events that it looks at. */
typedef struct {
    const char *name;
    double surprise; /* -log of Chernoff's bound on the chance of a count so far out */
    char finding[160];
} verdict;

static void weigh(verdict *v, const tally *t, size_t times, double chance, const char *event) {
    double seen = (double)times / (double)t->strings;
    double divergence = (seen > 0 ? seen * log(seen / chance) : 0) +
                        (seen < 1 ? (1 - seen) * log((1 - seen) / (1 - chance)) : 0);
    double surprise = (double)t->strings * divergence;
    if (surprise > v->surprise) {
        v->surprise = surprise;
        (void)snprintf(v->finding, sizeof v->finding, "%s in %zu of %zu strings, not in about %.0f",
                       event, times, t->strings, chance * (double)t->strings);
    }
}

static int compare_marks(const void *a, const void *b) { return memcmp(a, b, sizeof(mark)); }

static void weigh_repeats(verdict *v, const tally *t) {
    qsort(t->marks, t->marks_held, sizeof(mark), compare_marks);
    for (size_t i = 1; i < t->marks_held; i++) {
        if (compare_marks(t->marks[i - 1], t->marks[i]) == 0) {
            *v = (verdict){
                v->name, INFINITY,
                "a point or half a string comes twice, as when a key or a seed is reused"};
        }
    }
}

enum { BITS, SPARE_BITS, COSET, SIGN, ROOT, BRANCH, SLOT, REPEATS, DISTINGUISHERS };

static void judge(verdict v[DISTINGUISHERS], const tally *t, const scheme *s) {
    static const char *const branches[] = {"the map takes t1", "the map takes t2",
                                           "the map takes t3"};
    for (size_t bit = 0; bit < 8 * s->string_bytes; bit++) {
        char event[48];
        (void)snprintf(event, sizeof event, "bit %zu of byte %zu is set", bit % 8, bit / 8);
        size_t kind = bit % 128 == 127 ? SPARE_BITS : bit % 256 == 0 ? ROOT : BITS;
        weigh(&v[kind], t, t->ones[bit], 0.5, event);
    }
    weigh(&v[COSET], t, t->in_group, 0.5, "the point has odd order before clearing");
    weigh(&v[SIGN], t, t->negative, 0.5, "the point has sign 1");
    for (size_t i = 0; i < t->maps; i++) {
        for (size_t j = 0; j < 3; j++) {
            weigh(&v[BRANCH], t, t->branches[i][j], j == 0 ? 0.5 : 0.25, branches[j]);
        }
        weigh(&v[SLOT], t, t->second_slots[i], 5.0 / 16, "the preimage is from the second slot");
    }
    weigh_repeats(&v[REPEATS], t);
}

static int announce(const verdict verdicts[DISTINGUISHERS], size_t strings) {
    bool enough = strings >= ENOUGH_STRINGS;
    bool any_failed = false;
    for (const verdict *v = verdicts; v < verdicts + DISTINGUISHERS; v++) {
        bool failed = v->surprise > -log(FALSE_ALARM);
        any_failed |= failed;
        (void)printf("%-13s%s%s\n", v->name,
                     failed   ? "FAILS: "
                     : enough ? "passes"
                              : "cannot tell",
                     failed ? v->finding : "");
    }
    if (any_failed) {
        (void)printf("These %zu strings can be told from random bytes.\n", strings);
        return EXIT_FAILURE;
    }
    if (!enough) {
        (void)printf("Too few strings to tell: %zu, and it takes %d.\n", strings, ENOUGH_STRINGS);
        return EXIT_TOO_FEW;
    }
    (void)printf(
        "No known test tells these %zu strings from random bytes. That is not a proof, and "
        "a small bias takes more strings to show.\n",
        strings);
    return EXIT_SUCCESS;
}

void run_check(const options *given) {
    const scheme *s = chosen_scheme(given);
    verdict verdicts[DISTINGUISHERS] = {
        [BITS].name = "bit balance", [SPARE_BITS].name = "spare bits",
        [COSET].name = "coset",      [SIGN].name = "sign",
        [ROOT].name = "root",        [BRANCH].name = "branch",
        [SLOT].name = "slot",        [REPEATS].name = "repeats"};
    uint8_t string[LONGEST_STRING];
    tally t = {0};
    lines in;
    lines_open(&in, given->file);
    while (next_value(&in, string, s->string_bytes)) {
        count(&t, s, string);
    }
    lines_close(&in);
    if (t.strings > 0) {
        judge(verdicts, &t, s);
    }
    free(t.marks);
    int status = announce(verdicts, t.strings);
    flush_output();
    exit(status);
}
