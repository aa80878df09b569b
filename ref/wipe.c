/* Each array lands where the frames of the previous call were. C needs more stack than the
 * assembly does, and more again if it is not optimised. */
#include "kernels.h"

#ifdef __OPTIMIZE__
enum { FRAME_FACTOR = 1 };
#else
enum { FRAME_FACTOR = 3 };
#endif

#if defined(__x86_64__) && defined(__GNUC__)
/* Empty statements that want a zero in each register. Unlike the attribute, any version has them.
 */
#define CLEARS_REGISTERS
#define ZERO(type, constraint, name)                                                               \
    {                                                                                              \
        register type zero __asm__(name) = 0;                                                      \
        __asm__ volatile("" : "+" constraint(zero));                                               \
    }
#define ZERO_4(type, constraint, a, b, c, d)                                                       \
    ZERO(type, constraint, a)                                                                      \
    ZERO(type, constraint, b) ZERO(type, constraint, c) ZERO(type, constraint, d)

static void clear_registers(void){
    ZERO_4(double, "x", "xmm0", "xmm1", "xmm2", "xmm3")
        ZERO_4(double, "x", "xmm4", "xmm5", "xmm6", "xmm7")
            ZERO_4(double, "x", "xmm8", "xmm9", "xmm10", "xmm11")
                ZERO_4(double, "x", "xmm12", "xmm13", "xmm14", "xmm15")
                    ZERO_4(long, "r", "rcx", "rdx", "rsi", "rdi")
                        ZERO_4(long, "r", "r8", "r9", "r10", "r11") ZERO(long, "r", "rax")}
#else
#if defined(__GNUC__) && (__GNUC__ >= 11 || __clang_major__ >= 15)
#define CLEARS_REGISTERS __attribute__((zero_call_used_regs("all")))
#else
#define CLEARS_REGISTERS
#endif
static void clear_registers(void) {}
#endif

#define WIPE(depth)                                                                                \
    volatile uint64_t stack[(depth) * FRAME_FACTOR / 8];                                           \
    for (size_t i = 0; i < sizeof stack / sizeof *stack; i++) {                                    \
        stack[i] = 0;                                                                              \
    }                                                                                              \
    clear_registers()

CLEARS_REGISTERS void TARGET(wipe_vectors)(void) {
    clear_registers();
}

CLEARS_REGISTERS void TARGET(wipe_shallow)(void) { WIPE(3840); }

CLEARS_REGISTERS void TARGET(wipe_medium)(void) { WIPE(3840); }

CLEARS_REGISTERS void TARGET(wipe_deep)(void) { WIPE(6144); }
