#include "dispatch.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "cpu.h"
#include "gharial.h"

#define TARGET_ROW(name, needs) {#name, needs},
static const struct {
    const char *name;
    unsigned needs;
} targets[] = {FOR_EACH_TARGET(TARGET_ROW)};

enum { TARGET_COUNT = sizeof targets / sizeof *targets, UNDECIDED = TARGET_COUNT };

static unsigned choose(void) {
    const char *wanted = getenv("GHARIAL_TARGET");
    unsigned features = gharial_cpu_features();
    unsigned best = 0;
    for (unsigned i = 0; i < TARGET_COUNT; i++) {
        if ((targets[i].needs & ~features) == 0) {
            best = i;
            if (wanted && strcmp(wanted, targets[i].name) == 0) {
                break;
            }
        }
    }
    return best;
}

unsigned gharial_target_index(void) {
    static atomic_uint chosen = UNDECIDED;
    unsigned index = atomic_load_explicit(&chosen, memory_order_relaxed);
    if (index == UNDECIDED) {
        /* Threads may race here. The first to finish decides for all. */
        atomic_compare_exchange_strong(&chosen, &index, choose());
        index = atomic_load(&chosen);
    }
    return index;
}

const char *gharial_target(void) { return targets[gharial_target_index()].name; }
