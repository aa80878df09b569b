#include "kernels.h"

/* The array lands where the frames of the previous call were. */
#define DEFINE_WIPE(name, depth)                                                                   \
    void TARGET(name)(void) {                                                                      \
        volatile uint64_t stack[(depth) / 8];                                                      \
        for (size_t i = 0; i < sizeof stack / sizeof *stack; i++) {                                \
            stack[i] = 0;                                                                          \
        }                                                                                          \
    }

DEFINE_WIPE(wipe_1k, 1024)
DEFINE_WIPE(wipe_3k, 3072)
DEFINE_WIPE(wipe_6k, 6144)
