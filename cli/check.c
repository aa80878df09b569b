/* Runs the known distinguishers on captured strings. */
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "commands.h"
#include "report.h"
#include "system.h"
#include "tally.h"

/* With this many strings, an encoder that always makes any one choice is all but sure to fail. */
enum { ENOUGH_STRINGS = 200, EXIT_TOO_FEW = 3 };

/* The chance that random strings take one count too far to one side. There are under 530 counts
 * of the first kind and 155,000 of the second, each with two sides. Repeats are found by 88 bits,
 * which among 10^9 strings meet with a chance below 10^-7. The sum is below 7*10^-7. */
static const double SINGLE_ALARM = 2e-10;
static const double DEPENDENCE_ALARM = 1e-12;

/* One distinguisher: the least likely of the counts that it looks at. */
typedef struct {
    bool applies;
    double surprise; /* -log of Chernoff's bound on the chance of a count so far out */
    char finding[200];
} verdict;

typedef struct {
    double times, trials, chance;
    const char *unit;
} count;

FORMAT_AT(3) static void weigh(verdict *v, count c, const char *what, ...) {
    v->applies = true;
    double seen = c.trials > 0 ? c.times / c.trials : c.chance;
    double divergence = (seen > 0 ? seen * log(seen / c.chance) : 0) +
                        (seen < 1 ? (1 - seen) * log((1 - seen) / (1 - c.chance)) : 0);
    if (c.trials * divergence > v->surprise) {
        char text[120];
        va_list arguments;
        va_start(arguments, what);
        (void)vsnprintf(text, sizeof text, what, arguments);
        va_end(arguments);
        v->surprise = c.trials * divergence;
        (void)snprintf(v->finding, sizeof v->finding, "%s in %.0f of %.0f %s, not in about %.0f",
                       text, c.times, c.trials, c.unit, c.chance * c.trials);
    }
}

static count of_strings(const tally *t, uint32_t times, double chance) {
    return (count){times, (double)t->strings, chance, "strings"};
}

#define BIT "bit %u of byte %u"
#define NAMED(bit) (unsigned)(bit) % 8, (unsigned)(bit) / 8

/* A spare bit is independent of everything else, so it differs from anything half the time. */
static void judge_spare_bit(verdict *v, const tally *t, size_t bit, const uint32_t differences[],
                            const scheme *s, const events *kinds) {
    for (size_t j = 0; j < 8 * s->point_bytes; j++) {
        weigh(v, of_strings(t, differences[j], 0.5), BIT " differs from " BIT " of the point",
              NAMED(bit), NAMED(j));
    }
    for (size_t j = 0; j < kinds->count; j++) {
        weigh(v, of_strings(t, differences[POINT_BITS + j], 0.5), BIT " is 0 just when %s",
              NAMED(bit), kinds->at[j].text);
    }
}

static void judge_bits(verdict v[], const tally *t, const scheme *s, const events *kinds) {
    for (size_t i = 0, spare = 0; i < 8 * s->string_bytes; i++) {
        const count changes = {t->from_last[i], (double)t->strings - (t->strings > 0), 0.5,
                               "steps"};
        test kind = s->observer->test_of_bit(i);
        weigh(&v[kind], of_strings(t, t->ones[i], 0.5), BIT " is set", NAMED(i));
        weigh(&v[SEQUENCE], changes, "from one string to the next, " BIT " changes", NAMED(i));
        for (size_t j = 0; j < i; j++) {
            weigh(&v[BIT_PAIRS], of_strings(t, t->within[i][j], 0.5), BIT " differs from " BIT,
                  NAMED(j), NAMED(i));
        }
        if (kind == SPARE_BITS) {
            judge_spare_bit(&v[PADDING_AND_POINT], t, i, t->from_point[spare++], s, kinds);
        }
    }
}

static void judge_bytes(verdict *v, const tally *t, size_t size) {
    for (unsigned value = 0; value < 256; value++) {
        count anywhere = {0, (double)t->strings * (double)size, 1.0 / 256, "places"};
        for (unsigned at = 0; at < size; at++) {
            anywhere.times += t->values[at][value];
            weigh(v, of_strings(t, t->values[at][value], 1.0 / 256), "byte %u is 0x%02x", at,
                  value);
        }
        weigh(v, anywhere, "the byte 0x%02x stands", value);
    }
}

static void judge(verdict v[DISTINGUISHERS], tally *t, const scheme *s) {
    static const uint8_t zeros[LONGEST_STRING];
    events kinds = {0};
    s->observer->observe(&kinds, zeros, zeros);
    for (size_t i = 0; i < kinds.count; i++) {
        const event *e = &kinds.at[i];
        weigh(&v[e->test], of_strings(t, t->happened[i], e->chance), "%s", e->text);
    }
    judge_bits(v, t, s, &kinds);
    judge_bytes(&v[BYTE_VALUES], t, s->string_bytes);
    v[REPEATS] = (verdict){true, has_repeats(t) ? INFINITY : 0,
                           "a key or a piece of a string comes twice, as when a seed is reused"};
}

static int announce(const verdict verdicts[DISTINGUISHERS], size_t strings) {
    static const char *const names[] = {[BITS] = "bit balance",
                                        [SPARE_BITS] = "spare bits",
                                        [COSET] = "coset",
                                        [SIGN] = "sign",
                                        [ROOT] = "root",
                                        [BRANCH] = "branch",
                                        [SLOT] = "slot",
                                        [BIT_PAIRS] = "bit pairs",
                                        [PADDING_AND_POINT] = "padding",
                                        [SEQUENCE] = "sequence",
                                        [BYTE_VALUES] = "byte values",
                                        [REPEATS] = "repeats"};
    bool enough = strings >= ENOUGH_STRINGS;
    bool any_failed = false;
    for (const verdict *v = verdicts; v < verdicts + DISTINGUISHERS; v++) {
        if (!v->applies) {
            continue;
        }
        bool failed =
            v->surprise > -log(v - verdicts < BIT_PAIRS ? SINGLE_ALARM : DEPENDENCE_ALARM);
        any_failed |= failed;
        (void)printf("%-13s%s%s\n", names[v - verdicts],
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

/* The cursor goes back, so that whatever is printed next takes its place. */
static void show_progress(size_t strings) {
    static double shown;
    if (microseconds() - shown > 2e5 && isatty(STDERR_FILENO)) {
        shown = microseconds();
        (void)fprintf(stderr, "%zu strings\r", strings);
    }
}

static bool fill_batch(batch *b, const capture *layout) {
    for (b->count = 0; b->count < b->room; b->count++) {
        if (!next_string(&b->in, layout, b->values + b->value_bytes * b->count, b->value_bytes)) {
            break;
        }
    }
    return b->count > 0;
}

void run_check(const options *given) {
    static tally t;
    const scheme *s = chosen_scheme(given);
    verdict verdicts[DISTINGUISHERS] = {0};
    batch b;
    batch_open(&b, given->file, s->string_bytes, true);
    while (fill_batch(&b, &given->capture)) {
        decode_batch(&b, s);
        tally_batch(&t, s, &b);
        show_progress(t.strings);
    }
    batch_close(&b);
    judge(verdicts, &t, s);
    int status = announce(verdicts, t.strings);
    flush_output();
    exit(status);
}
