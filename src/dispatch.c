#include "dispatch.h"

#include <stdatomic.h>

#include "base/libc.h"
#include "gharial.h"
#include "os/cpu.h"
#include "os/environment.h"

#define TARGET_ROW(name, needs, vector_bytes) {#name, needs, vector_bytes},
static const struct {
    const char *name;
    unsigned needs, vector_bytes;
} targets[] = {FOR_EACH_TARGET(TARGET_ROW)};

enum { TARGET_COUNT = sizeof targets / sizeof *targets, NARROW = 16 };

/* The choice has a field for each pace: the index of a target, and perhaps MORE_REGISTERS. */
enum { FIELD_BITS = 6, MORE_REGISTERS = 1 << (FIELD_BITS - 1) };
/* Above those fields: */
enum { DECIDED = 1 << FIELD_BITS * PACES, NO_MULTIPLIER = 2 * DECIDED, TIMING_MODE = 4 * DECIDED };

/* Only GLS254 needs these, so a target still serves the other curves without them. */
enum { OPTIONAL_FEATURES = CPU_PMULL };

static unsigned decide(void) {
    const char *wanted = gharial_setting("GHARIAL_TARGET");
    unsigned features = gharial_cpu_features();
    unsigned last = 0;
    unsigned narrow = 0;
    unsigned wide = 0;
    for (unsigned i = 0; i < TARGET_COUNT; i++) {
        if (targets[i].needs & ~(features | OPTIONAL_FEATURES)) {
            continue;
        }
        last = i;
        if (targets[i].vector_bytes > NARROW) {
            wide = i;
        } else {
            narrow = i;
        }
        if (wanted && strcmp(wanted, targets[i].name) == 0) {
            narrow = wide = i;
            break;
        }
    }

    /* ONLY may have left out every narrow target or every wide one, and ref is no substitute. */
    unsigned lone = narrow && features & CPU_SLOW_WARM_UP ? narrow : last;
    unsigned lost = targets[last].needs & ~targets[lone].needs;
    const unsigned indices[PACES] = {
        [PACE_USUAL] = last,
        [PACE_LONE] = lone,
        [PACE_LADDER] = lost & CPU_BMI2 ? last : lone,
        [PACE_WIDE] = wide ? wide : last,
    };
    unsigned fields = DECIDED;
    fields |= targets[last].needs & ~features ? NO_MULTIPLIER : 0;
    fields |= features & CPU_TIMING_MODE ? TIMING_MODE : 0;
    for (unsigned kind = 0; kind < PACES; kind++) {
        bool has_more_registers = features & ~targets[indices[kind]].needs & CPU_AVX512;
        fields |= (indices[kind] | (has_more_registers ? MORE_REGISTERS : 0)) << FIELD_BITS * kind;
    }
    return fields;
}

/* A loader that binds a function at its first call saves every register, deep in the stack. So
 * those that a compiler may call on its own have their first call here, before there is a secret.
 * Under _FORTIFY_SOURCE each has a second form, for a buffer whose size is known. */
static void bind_libc(void) {
    static unsigned char known[256];
    static unsigned char *volatile unknown = known;
    static volatile size_t nothing;
    memset(known, 0, nothing);
    memset(unknown, 0, nothing);
    memcpy(known, unknown + 1, nothing);
    memcpy(unknown, unknown + 1, nothing);
    memmove(known, unknown + 1, nothing);
    memmove(unknown, unknown + 1, nothing);
}

static unsigned choice(void) {
    static atomic_uint chosen;
    unsigned current = atomic_load_explicit(&chosen, memory_order_relaxed);
    if (!current) {
        bind_libc();
        /* Threads may race here. The first to finish decides for all. */
        atomic_compare_exchange_strong(&chosen, &current, decide());
        current = atomic_load(&chosen);
    }
    return current;
}

static unsigned choice_for(pace kind) { return choice() >> FIELD_BITS * kind; }

unsigned gharial_target_index(pace kind) { return choice_for(kind) % MORE_REGISTERS; }

unsigned gharial_carry_less_target_index(pace kind) {
    return choice() & NO_MULTIPLIER ? 0 : gharial_target_index(kind);
}

bool gharial_has_timing_mode(void) { return choice() & TIMING_MODE; }

const char *gharial_target(void) {
    return targets[gharial_carry_less_target_index(PACE_USUAL)].name;
}

register_wipe *gharial_foreign_wipe(pace kind) {
#ifdef GHARIAL_X86_CPU
    return choice_for(kind) & MORE_REGISTERS ? gharial_wipe_avx512_registers : NULL;
#else
    (void)kind;
    return NULL;
#endif
}
