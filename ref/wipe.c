#include "kernels.h"

/* C needs more stack than the assembly does, and more again if it is not optimised. */
#ifdef __OPTIMIZE__
enum { FRAME_FACTOR = 1 };
#else
enum { FRAME_FACTOR = 3 };
#endif

/* The array lands where the frames of the previous call were. */
#define DEFINE_WIPE(name, depth)                                                                   \
    void TARGET(name)(void) {                                                                      \
        volatile uint64_t stack[(depth) / 8];                                                      \
        for (size_t i = 0; i < sizeof stack / sizeof *stack; i++) {                                \
            stack[i] = 0;                                                                          \
        }                                                                                          \
    }

DEFINE_WIPE(wipe_shallow, 2560 * FRAME_FACTOR)
DEFINE_WIPE(wipe_medium, 3840 * FRAME_FACTOR)
DEFINE_WIPE(wipe_deep, 6144 * FRAME_FACTOR)
