/* Prints the target of each pace, on a CPU with the features in FEATURES. */
#include <stdio.h>

#include "dispatch.h"
#include "os/cpu.h"

#ifndef FEATURES
#define FEATURES 0
#endif
#define NAME(name, ...) #name,

unsigned gharial_cpu_features(void) { return FEATURES; }

void gharial_wipe_avx512_registers(void) {}

int main(void) {
    static const char *const names[] = {FOR_EACH_TARGET(NAME)};
    for (pace kind = PACE_USUAL; kind < PACES; kind++) {
        (void)printf(" %s%s", names[gharial_target_index(kind)],
                     gharial_foreign_wipe(kind) ? "+" : "");
    }
    return 0;
}
