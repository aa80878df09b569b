/* For each depth, prints how far above and below the start of the work the wipe reaches. */
#include <stdio.h>
#include <stdlib.h>

#include "base/wipe.h"

static uintptr_t start, lowest, highest;

static OWN_FRAME int work(const void *arguments) {
    (void)arguments;
    start = (uintptr_t)__builtin_frame_address(0);
    lowest = highest = 0;
    return 0;
}

static void registers(void) {}

/* The kernel takes 1 to 64 blocks, and the calls must leave no hole. */
static void blocks(uint8_t r[][WIPE_BLOCK_BYTES], size_t count) {
    if (count < 1 || count > 64 || (highest && highest != (uintptr_t)r)) {
        abort();
    }
    lowest = lowest ? lowest : (uintptr_t)r;
    highest = (uintptr_t)(r + count);
}

int main(void) {
    for (size_t depth = 0; depth < 40000; depth += 8) {
        (void)gharial_run_and_wipe(work, NULL, &(wiper){registers, blocks, depth}, NULL);
        (void)printf("%zu %td %td\n", depth, (ptrdiff_t)(highest - start),
                     (ptrdiff_t)(start - lowest));
    }
    return 0;
}
