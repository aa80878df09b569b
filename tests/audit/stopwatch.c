/* Times calls whose arguments are all prepared, so that preparing them cannot bias the times. */
#include <x86intrin.h>

#include "../../auditor/dynamic/driver.h"

#pragma GCC visibility push(default)

void time_calls(any_function *function, const uintptr_t arguments[][MOST_ARGUMENTS],
                uint64_t ticks[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uintptr_t *a = arguments[i];
        _mm_lfence();
        uint64_t start = __rdtsc();
        _mm_lfence();
        (void)function(a[0], a[1], a[2], a[3], a[4], a[5]);
        _mm_lfence();
        ticks[i] = __rdtsc() - start;
    }
}
