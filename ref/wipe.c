/* Each array lands where the frames of the previous call were. C needs more stack than the
 * assembly does, more again if kernels can be inlined, and most if it is not optimised. */
#include "kernels.h"

#if !defined(__OPTIMIZE__)
enum { FRAME_PERCENT = 300 };
#elif defined(GHARIAL_IN_ONE_FILE)
enum { FRAME_PERCENT = 150 };
#else
enum { FRAME_PERCENT = 100 };
#endif

#if defined(__x86_64__) && defined(__GNUC__)
/* Empty statements that want a zero in each register. Any version has those. */
#define CLEARS_REGISTERS
#define ZERO(type, constraint, name)                                                               \
    {                                                                                              \
        register type zero __asm__(name) = 0;                                                      \
        __asm__ volatile("" : "+" constraint(zero));                                               \
    }
#define ZERO_VECTOR(number) ZERO(double, "x", "xmm" #number)
#define ZERO_GENERAL(name) ZERO(uint64_t, "r", #name)
#define FOUR(X, a, b, c, d) X(a) X(b) X(c) X(d)

static void clear_registers(void) {
    FOUR(ZERO_VECTOR, 0, 1, 2, 3);
    FOUR(ZERO_VECTOR, 4, 5, 6, 7);
    FOUR(ZERO_VECTOR, 8, 9, 10, 11);
    FOUR(ZERO_VECTOR, 12, 13, 14, 15);
    FOUR(ZERO_GENERAL, rcx, rdx, rsi, rdi);
    FOUR(ZERO_GENERAL, r8, r9, r10, r11);
    ZERO_GENERAL(rax);
}
#else
#if defined(__GNUC__) && (__GNUC__ >= 11 || __clang_major__ >= 15)
#define CLEARS_REGISTERS __attribute__((zero_call_used_regs("all")))
#else
#define CLEARS_REGISTERS
#endif
static void clear_registers(void) {}
#endif

/* The arrays of a batch are the same size in any build. Two counters fill 16 bytes, so that an
 * unoptimised frame has no gap above `stack`. */
#define WIPE(frame_bytes, array_bytes)                                                             \
    volatile uint64_t stack[(FRAME_PERCENT * (frame_bytes) / 100 + (array_bytes)) / 8];            \
    for (size_t i = 0, words = sizeof stack / sizeof *stack; i < words; i++) {                     \
        stack[i] = 0;                                                                              \
    }                                                                                              \
    clear_registers()

CLEARS_REGISTERS void TARGET(wipe_vectors)(void) { clear_registers(); }

CLEARS_REGISTERS void TARGET(wipe_shallow)(void) { WIPE(3840, 0); }

CLEARS_REGISTERS void TARGET(wipe_medium)(void) { WIPE(3968, 0); }

CLEARS_REGISTERS void TARGET(wipe_deep)(void) { WIPE(6144, 0); }

CLEARS_REGISTERS void TARGET(wipe_deepest)(void) { WIPE(8192, 0); }

CLEARS_REGISTERS void TARGET(wipe_batch)(void) { WIPE(4096, 14336); }

CLEARS_REGISTERS void TARGET(wipe_large_batch)(void) { WIPE(4096, 43008); }
